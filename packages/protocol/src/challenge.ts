import { countSchema, settingsSchema } from '@sappers/model';
import * as z from 'zod/mini';

/** `POST /api/challenges` */
export const newChallengeSchema = z.strictObject({ replay: z.string() });

/** The body of `POST /api/daily`, and the query of `GET /api/daily` and `GET /api/me`. */
export const dayRequestSchema = z.object({
  /** As `2027-01-31`. By default, today in the time zone. */
  day: z.optional(z.iso.date()),
  /** As `America/Los_Angeles`. With neither field, UTC. */
  timeZone: z.optional(z.string()),
});
export type DayRequest = z.infer<typeof dayRequestSchema>;

const endingSchema = z.object({
  cleared: z.boolean(),
  timeMs: countSchema,
  /** The clock stood still for a while, so this is no time to beat. */
  paused: z.optional(z.boolean()),
  /** The round that the challenge was made from, if its player could have known the mines. */
  known: z.optional(z.boolean()),
  /** The round that the challenge was made from, if that was Solo, which the server didn't time. */
  onDevice: z.optional(z.boolean()),
});

/** A try that is over. */
export const trySchema = z.object({
  ...endingSchema.shape,
  /** From 1, by time. Null unless the board was cleared in one go, and a daily one on its day. */
  place: z.nullable(countSchema),
  /** Cells opened. */
  score: z.int(),
  hits: countSchema,
  hints: countSchema,
  /** At a daily board, after its day. */
  late: z.optional(z.boolean()),
  replay: z.string(),
});
export type Try = z.infer<typeof trySchema>;

const playerSchema = z.object({ /** Public id. */ player: z.string(), name: z.string() });
const namedEndingSchema = z.extend(playerSchema, endingSchema.shape);

const ghostSchema = z.extend(namedEndingSchema, {
  /** The time on the clock at which it had cleared each twentieth of the board, as far as it got. */
  pace: z.array(countSchema),
});
export type Ghost = z.infer<typeof ghostSchema>;
export const PACE_STEPS = 20;

const namedTrySchema = z.extend(playerSchema, trySchema.shape);
export type NamedTry = z.infer<typeof namedTrySchema>;

/** `GET /api/challenges/:id`. `own` and `table` are null until the asker's try is over. */
export const challengeSchema = z.object({
  id: z.string(),
  /** The link to pass on. It names the asker once their try is over, and else the challenger. */
  url: z.string(),
  settings: settingsSchema,
  tries: countSchema,
  /** The player whom `?by=` names, if they are on the table. */
  challenger: z.nullable(namedEndingSchema),
  ghosts: z.array(ghostSchema),
  own: z.nullable(namedTrySchema),
  /** The best first. The asker and the challenger are on it, however long it would be. */
  table: z.nullable(z.array(namedTrySchema)),
});
export type Challenge = z.infer<typeof challengeSchema>;

/** `GET /api/me/challenges`: those that the player has made or tried, the latest first. */
export const ownChallengesSchema = z.object({
  challenges: z.array(
    z.object({ id: z.string(), settings: settingsSchema, tries: countSchema, own: trySchema }),
  ),
});
export type OwnChallenge = z.infer<typeof ownChallengesSchema>['challenges'][number];

/** `GET /api/daily`. `own` and `times` are null until the asker's try is over. */
export const dailySchema = z.object({
  day: z.string(),
  /** In the time zone that was asked for. */
  today: z.string(),
  settings: settingsSchema,
  /** As of today. */
  streak: countSchema,
  /** Those made on the day itself. */
  tries: countSchema,
  own: z.nullable(trySchema),
  /** How many of the tries with a place took each time, rounded down. The fastest first. */
  times: z.nullable(z.array(z.object({ timeMs: countSchema, count: countSchema }))),
  replaysOpen: z.boolean(),
  /** The asker's finished tries within six days of this one, the earliest first. */
  nearby: z.array(z.object({ day: z.string(), cleared: z.boolean(), late: z.boolean() })),
});
export type Daily = z.infer<typeof dailySchema>;
