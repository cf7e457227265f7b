// What a room writes to the store. Changing these shapes needs a migration.
import {
  actionSchema,
  cellSchema,
  countSchema,
  MODE_NAMES,
  resultSchema,
  roundFactsSchema,
  seatSchema,
  settingsSchema,
  teamSchema,
  timeSchema,
} from '@sappers/model';
import {
  BOT_STRENGTHS,
  matchPlanSchema,
  matchSchema,
  namedPlayerSchema,
  originSchema,
  packedBoardSchema,
  pastRoundSchema,
  REFUSAL_CODES,
  roomSummarySchema,
  type Line,
  type PlayerRecord,
} from '@sappers/protocol';
import * as z from 'zod/mini';

export const packedLayoutSchema = z.object({ mines: z.string(), start: z.nullable(cellSchema) });
export type PackedLayout = z.infer<typeof packedLayoutSchema>;

/** Who sits, or sat, in a seat. People's names are kept with the players, so they can be deleted. */
const occupantSchema = z.object({
  seat: seatSchema,
  id: z.string(),
  bot: z.boolean(),
  /** Set for a built-in bot: one that the room itself runs. */
  house: z.nullable(z.object({ name: z.string(), strength: z.enum(BOT_STRENGTHS) })),
});
export type Occupant = z.infer<typeof occupantSchema>;

/** How a co-op round stood when a player went away. */
const departureSchema = z.object({
  round: countSchema,
  date: timeSchema,
  opened: countSchema,
  hits: countSchema,
  /** Each player's seat, score and hits. Null in a crowded round. */
  players: z.nullable(z.array(z.tuple([seatSchema, z.int(), countSchema]))),
});
export type Departure = z.infer<typeof departureSchema>;

const seatRecordSchema = z.extend(occupantSchema, {
  ready: z.boolean(),
  points: countSchema,
  /** The id of the last round that they played, or that had ended when they sat down. */
  lastPlayed: countSchema,
  /** Counts up as people sit down, unlike the seats' numbers, which are used again. */
  arrival: z._default(countSchema, 0),
  /** From 2 for somebody whose name was taken: it shows as "Sam (2)". */
  namesake: z._default(countSchema, 1),
  /** Null while they are here. */
  leftAt: z.nullable(timeSchema),
  departure: z.optional(departureSchema),
  team: z.optional(teamSchema),
  /** The id of the last line before they joined their team. They hear none of its earlier ones. */
  teamSince: z.optional(countSchema),
  sittingOut: z.optional(z.boolean()),
  /** A bot that quick play added for want of people. */
  fillsIn: z.optional(z.boolean()),
});
export type SeatRecord = Readonly<z.infer<typeof seatRecordSchema>>;

/** Somebody who no longer has a seat. A seat lapses when it is long unused and others need it. */
const formerRecordSchema = z.extend(occupantSchema, {
  ...z.pick(seatRecordSchema, { points: true, namesake: true }).shape,
  cause: z.enum(['left', 'removed', 'lapsed']),
  isSeatReused: z.optional(z.boolean()),
});
export type FormerRecord = Readonly<z.infer<typeof formerRecordSchema>>;

const seatingSchema = z.object({
  seats: z.array(seatRecordSchema),
  former: z._default(z.array(formerRecordSchema), []),
  /** When the room shut down in order to be loaded on another thread. */
  movedAt: z.optional(timeSchema),
  owner: z.nullable(seatSchema),
  /** Players' ids. */
  banned: z.array(z.string()),
  muted: z.array(z.string()),
});
export type Seating = z.infer<typeof seatingSchema>;

// In these two, only a built-in bot has a name. People's are filled in when they are shown.
export const storedMatchSchema = z.extend(matchSchema, {
  /** How many rounds in a row have settled nothing. */
  unsettled: countSchema,
});
export type StoredMatch = z.infer<typeof storedMatchSchema>;
const winnerSchema = z.extend(namedPlayerSchema, { wins: countSchema });
export type Winner = z.infer<typeof winnerSchema>;

const detailsSchema = z.object({
  keys: z.object({ play: z.string(), watch: z.string() }),
  title: z.string(),
  public: z.boolean(),
  locked: z.boolean(),
  noLookAhead: z.optional(z.boolean()),
  /** Quick play opened it, so whoever comes is there to play. */
  quickPlay: z.optional(z.boolean()),
  /** Null for as many as the server allows. */
  capacity: z.nullable(countSchema),
  wins: countSchema,
  losses: countSchema,
  history: z.array(pastRoundSchema),
  teams: z.optional(countSchema),
  matchPlan: z.optional(matchPlanSchema),
  /** The match under way, or the last one until another round starts. */
  match: z.optional(storedMatchSchema),
  /** The id of the last match that was kept. */
  lastMatch: z.optional(countSchema),
  /** The most wins first. */
  winners: z.optional(z.array(winnerSchema)),
});
export type StoredDetails = Readonly<z.infer<typeof detailsSchema>>;

const roundHeaderSchema = z.object({
  id: countSchema,
  replayId: z.string(),
  origin: originSchema,
  /** For a try: the id of the only player who may see it. */
  onlyFor: z.optional(z.string()),
  /** For a daily board: the date at which its player's day ends. Without it, the day is UTC's. */
  dayEndsAt: z.optional(timeSchema),
  minesAsked: z.nullable(countSchema),
  /** While the board is being made: who will play it. */
  waiting: z.nullable(z.array(seatSchema)),
  /** Everyone who has played in this round, even if they have left since. */
  cast: z.array(occupantSchema),
});
export type RoundHeader = z.infer<typeof roundHeaderSchema>;

export const stateSchema = z.object({
  details: detailsSchema,
  seating: seatingSchema,
  round: roundHeaderSchema,
  /** The cells that the round needs in memory, which a server has to know before it unpacks the round. */
  cells: countSchema,
  /** Ids of those who have dropped out of the round under way. Quick play sends them elsewhere. */
  out: z.optional(z.array(z.string())),
});
export type StoredState = z.infer<typeof stateSchema>;

/** What can be said of a room without loading it. */
export const summarySchema = z.pick(roomSummarySchema, {
  title: true,
  settings: true,
  minesAsked: true,
  phase: true,
  capacity: true,
  locked: true,
  teams: true,
  match: true,
});
export type Summary = z.infer<typeof summarySchema>;

/** Stored with the summary, for those who have a seat. A room of the first release has neither. */
export const activitySchema = z.object({
  /** The share of the safe cells that are open. */
  cleared: z._default(z.number(), 0),
  /** The ids of the first few people who are there. */
  present: z._default(z.array(z.string()), []),
  /** Whether its rounds start without a host. */
  runsItself: z._default(z.boolean(), false),
});
export type Activity = z.infer<typeof activitySchema>;

/** A command was answered: its seat, its session, its counter, and why it was refused, if it was. */
const countEntrySchema = z.tuple([
  seatSchema,
  z.string(),
  countSchema,
  z.nullable(z.enum(REFUSAL_CODES)),
]);
export type CountEntry = z.infer<typeof countEntrySchema>;

/** When the room was last known to be running. After a crash, its round is paused as of then. */
const aliveAt = z.optional(timeSchema);

export const logRowSchema = z.object({
  aliveAt,
  actions: z.array(actionSchema),
  counts: z.array(countEntrySchema),
});
export type LogRow = z.infer<typeof logRowSchema>;

const packedRoundSchema = z.object({
  facts: roundFactsSchema,
  layout: z.nullable(packedLayoutSchema),
  boards: z.array(packedBoardSchema),
});
export type PackedRound = z.infer<typeof packedRoundSchema>;

const previousSchema = z.object({ mode: z.enum(MODE_NAMES), result: resultSchema });
export type PreviousRound = z.infer<typeof previousSchema>;

export const checkpointSchema = z.object({
  aliveAt,
  game: packedRoundSchema,
  previous: z.nullable(previousSchema),
  counts: z.array(countEntrySchema),
});
export type Checkpoint = z.infer<typeof checkpointSchema>;

export const storedReplaySchema = z.object({
  endedAt: timeSchema,
  settings: settingsSchema,
  origin: originSchema,
  layout: packedLayoutSchema,
  cast: z.array(occupantSchema),
  result: resultSchema,
  onDevice: z.optional(z.boolean()),
});
export type StoredReplayHead = z.infer<typeof storedReplaySchema>;

export interface Player {
  readonly id: string;
  readonly name: string;
}

/** A `muted` line is never sent. It keeps a muted player's name where deleting them reaches it. */
export type StoredLine = Line | (Omit<Line, 'kind'> & { readonly kind: 'muted' });

export const MATCHES_KEPT = 20;

/** All that changed in a room since its last commit. Strings are JSON, unless they are ids. */
export interface RoomCommit {
  readonly roomId: string;
  /** One more than the last commit's. The first, 1, creates the room. */
  readonly seq: number;
  /** By the wall clock. */
  readonly at: number;
  /** What happened since the last commit. Absent when there is a checkpoint instead. */
  readonly log?: string;
  /** The round and the sessions as they stand. It replaces all earlier log rows. */
  readonly checkpoint?: string;
  /** Seats, settings and score, written whole whenever they change. */
  readonly state?: StateRow;
  /** New keys. The play key before them is retired, and the watch key deleted. */
  readonly keys?: { readonly play: string; readonly watch: string };
  readonly addedLines?: readonly StoredLine[];
  readonly droppedLines?: readonly number[];
  readonly renamed?: readonly Player[];
  /** Actions that move out of the log, into their round's replay. */
  readonly archived?: readonly { readonly replayId: string; readonly actions: string }[];
  readonly finished?: readonly FinishedRound[];
  /** Replay ids of rounds that were given up, and will have no replay. */
  readonly discarded?: readonly string[];
  /** Matches that have ended. The store keeps the last `MATCHES_KEPT`. */
  readonly matches?: readonly { readonly id: number; readonly json: string }[];
  /** Ids of players whose list of rooms now has this one. New `keys` first take it off every list. */
  readonly visitors?: readonly string[];
  /** Ids of players who have lost their seats, so that their lists lose this room. */
  readonly leavers?: readonly string[];
}

export interface StateRow {
  readonly json: string;
  readonly summary: string;
  readonly online: number;
  /** Whether the room belongs in the public list. */
  readonly listed: boolean;
}

export interface FinishedRound {
  readonly replayId: string;
  /** The replay without its actions. */
  readonly json: string;
  readonly records: readonly NewRecord[];
}

export interface NewRecord {
  readonly playerId: string;
  readonly record: PlayerRecord;
  /** What it competes in for a personal best, if it may. */
  readonly category: string | null;
  /** The day, for a daily board that counts for the streak. */
  readonly day: string | null;
  readonly try?: NewTry;
}

/** A record that also goes on a challenge's table. */
export interface NewTry {
  /** The challenge's id, which for a daily board is its day. */
  readonly challenge: string;
  readonly hasPlace: boolean;
  /** After a daily board's day, and so no part of its comparison. */
  readonly isLate: boolean;
}
