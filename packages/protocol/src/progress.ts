// A player's history and its figures, and the upload of a round that was played on their device.
import { cellSchema, countSchema, MODES, settingsSchema, timeSchema } from '@sappers/model';
import * as z from 'zod/mini';
import { recordSchema, type PlayerRecord } from './http.ts';

/** The JSON of an uploaded round's actions can be this long: about 200,000 moves. */
export const MOST_ACTION_BYTES = 16_000_000;

/** `POST /api/me/rounds` */
export const uploadSchema = z.strictObject({
  /** Random, and the same each time that this round is sent. It becomes the replay's id. */
  id: z.string().check(z.regex(/^[0-9a-z]{16}$/)),
  /** How long ago the round ended. Unlike a date, this is right on a device whose clock is not. */
  ageMs: countSchema,
  settings: settingsSchema,
  /** `mines` is packed bytes: 1 for each cell with a mine, and 0 for the others. */
  layout: z.object({ mines: z.string(), start: z.nullable(cellSchema) }),
  /** `packed` is a JSON list as packed bytes, and `bytes` is that JSON's length. */
  actions: z.object({ packed: z.string(), bytes: countSchema }),
});
export type Upload = z.infer<typeof uploadSchema>;

/** `GET /api/me/rounds` */
export const historySchema = z.object({
  /** The last to be stored comes first. */
  rounds: z.array(recordSchema),
  /** Send it as `?before=` for the next page. Null on the last. */
  next: z.nullable(z.string()),
});
export type History = z.infer<typeof historySchema>;

/** Sums over the boards that were cleared without help. Divide by `clears` for the averages. */
const clearsSchema = z.object({ clears: countSchema, timeMs: countSchema, bbbv: countSchema });

/** One kind of game on one board. */
const tallySchema = z.object({
  game: z.object({
    ...z.pick(settingsSchema, { mode: true, width: true, height: true, mines: true }).shape,
    ...z.pick(settingsSchema, { noGuess: true, hard: true }).shape,
    alone: z.boolean(),
    /** The `kind` of the rounds' origin. */
    origin: z.enum(['random', 'known', 'daily', 'challenge']),
  }),
  played: countSchema,
  won: countSchema,
  /** Of those won. */
  helped: countSchema,
  abandoned: countSchema,
  /** Wins in a row. */
  streak: countSchema,
  longestStreak: countSchema,
  ...clearsSchema.shape,
  best: z.nullable(z.object({ replay: z.string(), timeMs: countSchema })),
  /** The last 52 weeks that had a clear, the oldest first. Each starts on a Monday in UTC. */
  weeks: z.array(z.object({ start: timeSchema, ...clearsSchema.shape })),
});
export type Tally = z.infer<typeof tallySchema>;

/** `GET /api/me/progress`: the last 200 kinds of game that were played, the latest first. */
export const progressReportSchema = z.object({ tallies: z.array(tallySchema) });

export type Help = 'hint' | 'life' | 'pause' | 'known';

/** What made a round easier than a plain try, and so keeps its time out of the figures. */
export function helpIn(record: PlayerRecord): Help[] {
  const { settings, origin, standing, paused, won, carriedOn } = record;
  // In a competitive round a mine has its price in time or points.
  const survivedMine = won && standing.hits > 0 && !MODES[settings.mode].competitive;
  const help = [
    standing.hints > 0 && 'hint',
    (survivedMine || carriedOn === true) && 'life',
    paused === true && 'pause',
    origin.kind === 'known' && 'known',
  ] as const;
  return help.filter((kind) => kind !== false);
}
