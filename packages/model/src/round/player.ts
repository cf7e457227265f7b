import * as z from 'zod/mini';
import {
  countSchema,
  seatSchema,
  teamSchema,
  timeSchema,
  type Seat,
  type Team,
} from './numbers.ts';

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
  team: z.optional(teamSchema),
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

export function newPlayer(seat: Seat, team?: Team): Player {
  const progress = { score: 0, hits: 0, frozenUntil: null, finishedAt: null };
  return {
    progress: { seat, status: 'playing', ...progress, ...(team && { team }) },
    effort: { reveals: 0, chords: 0, marks: 0, hints: 0 },
  };
}

export const areTeammates = (a: Pick<Progress, 'team'>, b: Pick<Progress, 'team'>): boolean =>
  a.team !== undefined && a.team === b.team;
