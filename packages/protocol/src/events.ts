import {
  countSchema,
  modeStateSchema,
  progressSchema,
  seatSchema,
  timeSchema,
} from '@sappers/model';
import * as z from 'zod/mini';
import { aheadSchema } from './ahead.ts';
import type { Pointer, StampedCommand } from './commands.ts';
import { byeSchema, problemSchema, refusalSchema } from './errors.ts';
import { matchSchema } from './match.ts';
import {
  formerMemberSchema,
  keysSchema,
  lineSchema,
  lobbySchema,
  memberSchema,
  pastRoundSchema,
  pauseSchema,
  roomInfoSchema,
  roundSnapshotSchema,
  snapshotSchema,
} from './snapshot.ts';

const cellsEventSchema = z.object({
  type: z.literal('cells'),
  board: countSchema,
  by: countSchema,
  /** Cell, face, cell, face and so on; or, for a large flood, packed bytes, one for every cell. */
  changes: z.union([z.array(countSchema), z.string()]),
});
export type CellsEvent = z.infer<typeof cellsEventSchema>;

export const eventSchema = z.discriminatedUnion('type', [
  cellsEventSchema,
  z.object({ type: z.literal('ahead'), ...aheadSchema.shape }),
  z.object({ type: z.literal('progress'), player: progressSchema }),
  z.object({
    type: z.literal('status'),
    prepared: z.number(),
    startedAt: z.nullable(timeSchema),
    pause: z.nullable(pauseSchema),
    state: modeStateSchema,
  }),
  /** A new round, or a new phase of this one. */
  z.object({ type: z.literal('round'), round: roundSnapshotSchema }),
  z.object({ type: z.literal('room'), room: roomInfoSchema }),
  z.object({ type: z.literal('keys'), keys: keysSchema }),
  z.object({ type: z.literal('member'), member: memberSchema }),
  z.object({ type: z.literal('left'), seat: seatSchema }),
  z.object({ type: z.literal('former'), former: z.array(formerMemberSchema) }),
  z.object({ type: z.literal('lobby'), lobby: lobbySchema }),
  /** New lines, and the ids of those that are no longer kept. */
  z.object({ type: z.literal('lines'), added: z.array(lineSchema), dropped: z.array(countSchema) }),
  z.object({ type: z.literal('history'), history: z.array(pastRoundSchema) }),
  z.object({ type: z.literal('match'), match: z.nullable(matchSchema) }),
]);
export type RoomEvent = z.infer<typeof eventSchema>;

/** Every command of the session up to `ack` is stored, and took effect unless it is in `refused`. */
const answers = { ack: z.optional(countSchema), refused: z.optional(z.array(refusalSchema)) };

export const serverMessageSchemas = {
  welcome: z.object({
    ...answers,
    ack: countSchema,
    now: timeSchema,
    snapshot: snapshotSchema,
    ahead: z.optional(aheadSchema),
  }),
  /** `seq` counts this connection's updates, from 1. */
  update: z.object({ ...answers, seq: countSchema, events: z.array(eventSchema) }),
  /** Both lists run seat, cell, seat, cell and so on. A cursor at -1 has left the board. */
  pointers: z.object({ cursors: z.array(z.int()), pings: z.array(z.int()) }),
  problem: problemSchema,
  bye: byeSchema,
};

export type ServerMessageName = keyof typeof serverMessageSchemas;
export type ServerMessage<Name extends ServerMessageName> = z.infer<
  (typeof serverMessageSchemas)[Name]
>;

/** The two directions, in the shape that Socket.IO's type parameters take. */
export type ServerToClient = {
  [Name in ServerMessageName]: (message: ServerMessage<Name>) => void;
};
export interface ClientToServer {
  command: (command: StampedCommand) => void;
  pointer: (pointer: Pointer) => void;
}
