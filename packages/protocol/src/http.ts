import {
  actionSchema,
  cellSchema,
  countSchema,
  endReasonSchema,
  MODE_NAMES,
  outcomeSchema,
  PRESET_NAMES,
  resultSchema,
  seatSchema,
  settingsSchema,
  standingSchema,
  teamSchema,
  timeSchema,
} from '@sappers/model';
import * as z from 'zod/mini';
import { matchPlanSchema, matchRequestSchema, matchSchema, namedPlayerSchema } from './match.ts';
import { settingsRequestSchema, teamCountSchema } from './settings-request.ts';
import { originSchema, roundSnapshotSchema } from './snapshot.ts';

export const layoutRowsSchema = z.object({
  /** `*` is a mine and `.` is safe. */
  rows: z.array(z.string().check(z.regex(/^[*.]+$/))),
  /** The cell that opens first. A new room that is given none picks one. */
  start: z.nullable(cellSchema),
});
export type LayoutRows = z.infer<typeof layoutRowsSchema>;

/** `POST /api/rooms`. With `layout`, the first round is played on that known board. */
export const newRoomSchema = z.strictObject({
  ...settingsRequestSchema.shape,
  layout: z.optional(z.partial(layoutRowsSchema, { start: true })),
  teams: z.optional(teamCountSchema),
  match: z.optional(matchRequestSchema),
});
export type NewRoom = z.infer<typeof newRoomSchema>;

/** `POST /api/quick-play` */
export const quickPlaySchema = z.strictObject({ mode: z.optional(z.enum(MODE_NAMES)) });

/** A room from outside: the answer of `GET /api/rooms/:id`, and of each route that makes one. */
export const roomSummarySchema = z.object({
  id: z.string(),
  url: z.string(),
  /** What this id lets its holder do. */
  role: z.enum(['play', 'watch']),
  title: z.string(),
  settings: settingsSchema,
  minesAsked: z.nullable(countSchema),
  phase: roundSnapshotSchema.shape.phase,
  /** People who are there now. */
  players: countSchema,
  capacity: countSchema,
  locked: z.boolean(),
  teams: z.optional(countSchema),
  match: z.optional(matchPlanSchema),
});
export type RoomSummary = z.infer<typeof roomSummarySchema>;

/** `GET /api/rooms`: public rooms that have somebody in them and a free seat. */
export const publicRoomsSchema = z.object({ rooms: z.array(roomSummarySchema) });

/** `GET /api/me/rooms`: where the player has a seat, the latest visit first. */
export const ownRoomsSchema = z.object({
  rooms: z.array(
    z.extend(roomSummarySchema, {
      visitedAt: timeSchema,
      /** The share of the safe cells that are open, from 0 to 1. */
      cleared: z.number(),
      /** The names of some of the other people who are there now. */
      present: z.array(z.string()),
    }),
  ),
});
export type OwnRoom = z.infer<typeof ownRoomsSchema>['rooms'][number];

const placedPlayerSchema = z.object({ place: countSchema, ...namedPlayerSchema.shape });

/** `GET /api/rooms/:id/standings` */
export const standingsSchema = z.object({
  title: z.string(),
  /** The match under way, or else the latest. */
  match: z.nullable(matchSchema),
  /** Those that have ended, the newest first. */
  matches: z.array(matchSchema),
  winners: z.array(z.extend(placedPlayerSchema, { wins: countSchema })),
  /** The room's score: opponents beaten, over all of its rounds. */
  score: z.array(
    z.extend(placedPlayerSchema, { team: z.nullable(teamSchema), points: countSchema }),
  ),
});
export type Standings = z.infer<typeof standingsSchema>;

/** `GET /api/replays/:id` */
export const replaySchema = z.object({
  id: z.string(),
  endedAt: timeSchema,
  settings: settingsSchema,
  origin: originSchema,
  layout: layoutRowsSchema,
  /** `name` is null for a player who has deleted themselves. */
  players: z.array(z.object({ seat: seatSchema, name: z.nullable(z.string()), bot: z.boolean() })),
  actions: z.array(actionSchema),
  result: resultSchema,
  /** It was played on a player's device and uploaded, so its times are that device's word. */
  onDevice: z.optional(z.boolean()),
});
export type Replay = z.infer<typeof replaySchema>;

/** One player's part in a finished round. */
export const recordSchema = z.object({
  replay: z.string(),
  endedAt: timeSchema,
  settings: settingsSchema,
  origin: originSchema,
  outcome: outcomeSchema,
  /** The first release's records have none. */
  reason: z.optional(endReasonSchema),
  /** Cleared the board in co-op or alone, or came first ahead of somebody. */
  won: z.boolean(),
  carriedOn: z.optional(z.boolean()),
  /** The clock stood still for a while, so the time sets no best and gains no place. */
  paused: z.optional(z.boolean()),
  players: countSchema,
  standing: standingSchema,
  /** As in its replay. */
  onDevice: z.optional(z.boolean()),
});
export type PlayerRecord = z.infer<typeof recordSchema>;

/** `GET /api/me`, with the player's token as a bearer token. `DELETE` erases the player. */
export const profileSchema = z.object({
  /** Null until the player has joined a room. */
  name: z.nullable(z.string()),
  rounds: countSchema,
  wins: countSchema,
  /** The newest first. */
  recent: z.array(recordSchema),
  /** Of solo wins with no mine hit, hint, pause, bot or known board. */
  bests: z.array(z.object({ preset: z.enum(PRESET_NAMES), record: recordSchema })),
  daily: z.object({
    /** The day that was asked for, or else today in UTC, as `2027-01-31`. */
    day: z.string(),
    /** Days in a row with the daily board cleared, up to today or yesterday. */
    streak: countSchema,
    /** Null until today's board has been played. */
    record: z.nullable(recordSchema),
  }),
});
export type Profile = z.infer<typeof profileSchema>;
