import { countSchema, settingsSchema, teamSchema, timeSchema } from '@sappers/model';
import * as z from 'zod/mini';
import { settingsRequestSchema } from './settings-request.ts';

export const MOST_ROUNDS = 20;
export const DEFAULT_ROUNDS = 5;

const formatSchema = z.enum(['series', 'knockout']);

/** A match as it is asked for. */
export const matchRequestSchema = z.strictObject({
  format: formatSchema,
  rounds: z.optional(z.int().check(z.minimum(1), z.maximum(MOST_ROUNDS))),
  /** Played in turn, each laid over the other settings of the request. */
  games: z.optional(z.array(settingsRequestSchema).check(z.minLength(1), z.maxLength(MOST_ROUNDS))),
});
export type MatchRequest = z.infer<typeof matchRequestSchema>;

/** The match that a room's next start begins. */
export const matchPlanSchema = z.object({
  format: formatSchema,
  /** Null for a knockout that halves its field each round. */
  rounds: z.nullable(countSchema),
  games: z.optional(z.array(settingsSchema)),
});
export type MatchPlan = z.infer<typeof matchPlanSchema>;

/** `name` is null for a player who has deleted themselves. */
export const namedPlayerSchema = z.object({
  id: z.string(),
  name: z.nullable(z.string()),
  bot: z.boolean(),
});
export type NamedPlayer = z.infer<typeof namedPlayerSchema>;

/** A player in a match, or a team. */
export const entrantSchema = z.object({
  /** From 1. Equal results share a place. */
  place: countSchema,
  team: z.nullable(teamSchema),
  players: z.array(namedPlayerSchema),
  /** One for each entrant beaten in a round. They decide a series. */
  points: countSchema,
  /** The points of the last round that counted. */
  gained: countSchema,
  /** For each round that counted: their place in it, or null if they didn't play. */
  places: z.array(z.nullable(countSchema)),
  /** The round of a knockout, or the tie-break, that put them out. */
  outIn: z.nullable(countSchema),
  /** They have given up their seat, or been removed. */
  left: z.boolean(),
  won: z.boolean(),
});
export type Entrant = z.infer<typeof entrantSchema>;

const MATCH_END_REASONS = [
  'decided',
  /** Fewer than two entrants were there to play. */
  'deserted',
  /** The host ended it, or removed the last rival or the leader of a series. Nobody wins. */
  'host',
  /** Round after round settled nothing. Nobody wins. */
  'stalled',
] as const;
export type MatchEndReason = (typeof MATCH_END_REASONS)[number];

export const matchSchema = z.object({
  /** Counts the room's matches, from 1. */
  id: countSchema,
  format: formatSchema,
  rounds: z.nullable(countSchema),
  /** The rounds that have counted. */
  played: countSchema,
  /** The host holds it between rounds. */
  paused: z.boolean(),
  /** The round in play, or the next, is only for those who tie for first. */
  tieBreak: z.boolean(),
  ending: z.nullable(z.object({ at: timeSchema, reason: z.enum(MATCH_END_REASONS) })),
  /** The best first. */
  entrants: z.array(entrantSchema),
});
export type Match = z.infer<typeof matchSchema>;
