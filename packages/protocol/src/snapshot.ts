import {
  cellSchema,
  countSchema,
  modeStateSchema,
  outcomeSchema,
  progressSchema,
  resultSchema,
  seatSchema,
  settingsSchema,
  teamSchema,
  timeSchema,
} from '@sappers/model';
import * as z from 'zod/mini';
import { limitsSchema } from './limits.ts';
import { matchPlanSchema, matchSchema } from './match.ts';

export const roomInfoSchema = z.object({
  /** Empty until the host names the room. */
  title: z.string(),
  public: z.boolean(),
  locked: z.boolean(),
  /** Only there, and false, if the host has turned the look-ahead off. */
  lookahead: z.optional(z.boolean()),
  capacity: countSchema,
  owner: z.nullable(seatSchema),
  /** The owner, or whoever acts for them while they are away. */
  host: z.nullable(seatSchema),
  watchers: countSchema,
  /** Co-op's tally. */
  wins: countSchema,
  losses: countSchema,
  /** How many teams there are. */
  teams: z.optional(countSchema),
  match: z.optional(matchPlanSchema),
});
export type RoomInfo = z.infer<typeof roomInfoSchema>;

/** The keys of the room's links. A watcher isn't told the play key. */
export const keysSchema = z.object({ play: z.nullable(z.string()), watch: z.string() });
export type Keys = z.infer<typeof keysSchema>;

/** Somebody with a seat in the room, here or away. */
export const memberSchema = z.object({
  seat: seatSchema,
  /** The player's public id. */
  id: z.string(),
  name: z.string(),
  bot: z.boolean(),
  /** Set for a bot that the room itself runs. */
  builtIn: z.optional(z.boolean()),
  online: z.boolean(),
  ready: z.boolean(),
  muted: z.boolean(),
  /** Opponents beaten, over all of the room's rounds. */
  points: countSchema,
  team: z.optional(teamSchema),
  sittingOut: z.optional(z.boolean()),
});
export type Member = z.infer<typeof memberSchema>;

/** Somebody who has left or been removed. The room keeps their points for their return. */
export const formerMemberSchema = z.object({
  /** The seat that they had. Null once somebody else has had it. */
  seat: z.nullable(seatSchema),
  ...z.pick(memberSchema, { id: true, name: true, points: true }).shape,
  removed: z.boolean(),
});
export type FormerMember = z.infer<typeof formerMemberSchema>;

/** What is known of the next round. */
export const lobbySchema = z.object({
  /** Where not all can play at once: who is next, in order. The first two play. Otherwise empty. */
  queue: z.array(seatSchema),
  /** When the round starts by itself: in a match, or in a public room whose host is idle. */
  startsAt: z.nullable(timeSchema),
});
export type Lobby = z.infer<typeof lobbySchema>;

/** The round's clocks stand still at `since`. Once `until` is set, play goes on then. */
export const pauseSchema = z.object({ since: timeSchema, until: z.nullable(timeSchema) });
export type Pause = z.infer<typeof pauseSchema>;

/** Where a round's layout came from. */
export const originSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('random') }),
  z.object({ kind: z.literal('known') }),
  z.object({ kind: z.literal('daily'), day: z.string() }),
  z.object({ kind: z.literal('challenge'), id: z.string() }),
]);
export type Origin = z.infer<typeof originSchema>;

export const packedBoardSchema = z.object({
  /** The seat whose board it is, or 0 if it is everybody's. A team's goes by the viewer's own seat. */
  id: countSchema,
  /** Packed bytes: a face for each cell. */
  cells: z.string(),
  /** Packed bytes: the seats that gave the unhidden cells their faces. Low bytes, then high bytes. */
  owners: z.string(),
});
export type PackedBoard = z.infer<typeof packedBoardSchema>;

export const roundSnapshotSchema = z.object({
  id: countSchema,
  settings: settingsSchema,
  /** The mine count that was asked for, if it had to change. */
  minesAsked: z.nullable(countSchema),
  origin: originSchema,
  phase: z.enum(['lobby', 'preparing', 'countdown', 'running', 'ended']),
  /** While preparing: how far the board's generation has come, from 0 to 1. */
  prepared: z.number(),
  /** The fixed start. In co-op it is marked, and the first reveal goes there. */
  start: z.nullable(cellSchema),
  /** When the clock started, or when the countdown ends. Null before co-op's first reveal. */
  startedAt: z.nullable(timeSchema),
  pause: z.nullable(pauseSchema),
  state: modeStateSchema,
  /** Members who aren't listed here watch this round. */
  players: z.array(progressSchema),
  /** Only those that the viewer may see: none in the lobby, or for most who watch a race. */
  boards: z.array(packedBoardSchema),
  result: z.nullable(resultSchema),
  /** The replay's id, once the round has ended. */
  replay: z.nullable(z.string()),
});
export type RoundSnapshot = z.infer<typeof roundSnapshotSchema>;

/** A line of chat, or a notice among them. */
export const lineSchema = z.object({
  id: countSchema,
  at: timeSchema,
  kind: z.enum(['chat', 'joined', 'left', 'removed', 'hit']),
  /** The public id and the name of who wrote it, or whom it is about. */
  player: z.string(),
  name: z.string(),
  /** The message. For a hit, the cell's name if that is no secret. */
  text: z.string(),
  /** Set for a message that only this team hears. */
  team: z.optional(teamSchema),
});
export type Line = z.infer<typeof lineSchema>;

export const pastRoundSchema = z.object({
  replay: z.string(),
  endedAt: timeSchema,
  settings: settingsSchema,
  outcome: outcomeSchema,
  timeMs: countSchema,
  /** Public ids of those who came first in a competitive round, ahead of somebody. */
  winners: z.array(z.string()),
  void: z.optional(z.boolean()),
  carriedOn: z.optional(z.boolean()),
});
export type PastRound = z.infer<typeof pastRoundSchema>;

const workSchema = z.object({ opened: countSchema, hits: countSchema });

/** What the others did in a co-op round while the viewer was away. */
export const missedSchema = z.object({
  round: countSchema,
  /** A date. */
  leftAt: timeSchema,
  ...workSchema.shape,
  /** Who did it, the busiest first. Empty in a crowded round. */
  players: z.array(z.object({ seat: seatSchema, ...workSchema.shape })),
});
export type Missed = z.infer<typeof missedSchema>;

/** A room as one viewer may know it. */
export const snapshotSchema = z.object({
  /** The viewer's seat, or null for a watcher. */
  seat: z.nullable(seatSchema),
  limits: limitsSchema,
  room: roomInfoSchema,
  keys: keysSchema,
  members: z.array(memberSchema),
  /** The latest to go comes last. */
  former: z.array(formerMemberSchema),
  lobby: lobbySchema,
  round: roundSnapshotSchema,
  /** The oldest first. */
  lines: z.array(lineSchema),
  /** The newest first. */
  history: z.array(pastRoundSchema),
  /** The match under way, or the last one until another round starts. */
  match: z.nullable(matchSchema),
  missed: z.optional(missedSchema),
});
export type Snapshot = z.infer<typeof snapshotSchema>;
