import * as z from 'zod/mini';
import { countSchema, seatSchema, timeSchema, type Seat } from './numbers.ts';

/** What everyone may know of a player while the round runs. */
export const progressSchema = z.object({
  seat: seatSchema,
  status: z.enum(['playing', 'finished', 'out']),
  /** Cells opened in co-op and race, points in contest, mines found in hunt. */
  score: z.int(),
  /** Moves that hit a mine. */
  hits: countSchema,
  frozenUntil: z.nullable(timeSchema),
  finishedAt: z.nullable(timeSchema),
  /** They are out because the host removed them. */
  removed: z.optional(z.boolean()),
});
export type Progress = z.infer<typeof progressSchema>;

/** Clicks would give private flags away, so these wait for the result. */
export const effortSchema = z.object({
  reveals: countSchema,
  chords: countSchema,
  marks: countSchema,
  hints: countSchema,
});

export const playerSchema = z.object({ progress: progressSchema, effort: effortSchema });
export type Player = z.infer<typeof playerSchema>;

export function newPlayer(seat: Seat): Player {
  return {
    progress: { seat, status: 'playing', score: 0, hits: 0, frozenUntil: null, finishedAt: null },
    effort: { reveals: 0, chords: 0, marks: 0, hints: 0 },
  };
}
