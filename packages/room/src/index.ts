// A room, and what its runtime gives it
export { Room, type Flush } from './room.ts';
export { playerIdsIn, type LoadedRoom, type NewRoom, type RoomPlan } from './state.ts';
export type * from './services.ts';

// What goes in and out
export type { Received } from './commands/dispatch.ts';
export { byeOf, type ConnectionId, type Update, type Visitor } from './sync/connections.ts';
export { LocalClients, type RoomInput } from './sync/local-clients.ts';

// What is stored
export type { FinishedRound, NewRecord, Player, RoomCommit, StateRow } from './stored.ts';
export type { Occupant, PackedLayout, StoredLine, StoredReplayHead, Summary } from './stored.ts';
export { packedLayoutSchema, stateSchema, storedReplaySchema, summarySchema } from './stored.ts';
export { activitySchema, MATCHES_KEPT, storedMatchSchema } from './stored.ts';
export { playerIdsInStandings, standingsOf } from './match/standings.ts';
export { packLayout, unpackLayout } from './round/pack.ts';
export { earnsPlace, hasCleared, recordOf } from './round/result.ts';

// What the server needs too
export { newId, newKeys, newName } from './members/names.ts';
export { RateLimiter } from './rate-limiter.ts';
