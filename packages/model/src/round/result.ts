import * as z from 'zod/mini';
import { requiredReveals } from '../bbbv.ts';
import type { Cell } from '../grid.ts';
import { isOpen } from '../visible.ts';
import { countSchema, NOBODY, seatSchema, type Seat } from './numbers.ts';
import { effortSchema, progressSchema, type Player, type Progress } from './player.ts';
import type { RoundContext } from './context.ts';

/** Co-op is won or lost; a competitive round is finished. Either may be stopped early. */
export const outcomeSchema = z.enum(['won', 'lost', 'finished', 'stopped']);
export type Outcome = z.infer<typeof outcomeSchema>;

export const standingSchema = z.object({
  ...z.pick(progressSchema, { seat: true, status: true, score: true, hits: true }).shape,
  ...effortSchema.shape,
  /** From 1. Equal results share a place. */
  place: countSchema,
  timeMs: countSchema,
  /** The part of the board's 3BV that this player solved. */
  bbbv: countSchema,
});
export type Standing = z.infer<typeof standingSchema>;

export const resultSchema = z.object({
  outcome: outcomeSchema,
  timeMs: countSchema,
  bbbv: countSchema,
  /** The players in the order in which they sat down. */
  lineUp: z.array(seatSchema),
  /** The best first. */
  standings: z.array(standingSchema),
});
export type Result = z.infer<typeof resultSchema>;

export interface Ending {
  readonly outcome: Outcome;
  readonly startedAt: number;
  readonly endedAt: number;
  /** Negative if `a` did better than `b`, and zero if they share a place. */
  readonly compare: (a: Progress, b: Progress) => number;
}

export function makeResult(
  context: RoundContext,
  { outcome, startedAt, endedAt, compare }: Ending,
): Result {
  const required = requiredReveals(context.minefield);
  const solved = solvedBySeat(context, required);
  const everyone = context.everyone();
  // A server's clock may be set back while a round runs.
  const timeUntil = (time: number): number => Math.max(time - startedAt, 0);
  const standings = [...context.players.values()].map(({ progress, effort }) => ({
    seat: progress.seat,
    status: progress.status,
    score: progress.score,
    hits: progress.hits,
    ...effort,
    place: 1 + everyone.filter((other) => compare(other, progress) < 0).length,
    timeMs: timeUntil(progress.finishedAt ?? endedAt),
    bbbv: solved.get(progress.seat) ?? 0,
  }));
  return {
    outcome,
    timeMs: timeUntil(endedAt),
    bbbv: required.length,
    lineUp: [...context.players.keys()],
    standings: standings.sort((a, b) => a.place - b.place || b.score - a.score),
  };
}

function solvedBySeat(context: RoundContext, required: Cell[]): Map<Seat, number> {
  const solved = new Map<Seat, number>();
  for (const { board, owners } of context.boards.values()) {
    for (const cell of required) {
      if (!isOpen(board.faceOf(cell))) continue;
      const seat = owners[cell] ?? NOBODY;
      solved.set(seat, (solved.get(seat) ?? 0) + 1);
    }
  }
  return solved;
}

export const clicksOf = ({ reveals, chords, marks }: Player['effort']): number =>
  reveals + chords + marks;

/** Solved 3BV per second, or null if no time passed. */
export function speedOf(standing: Standing): number | null {
  return standing.timeMs > 0 ? (standing.bbbv * 1000) / standing.timeMs : null;
}

/** Solved 3BV per click, or null if there was no click. */
export function efficiencyOf(standing: Standing): number | null {
  return clicksOf(standing) > 0 ? standing.bbbv / clicksOf(standing) : null;
}

/** What a competitive round adds to a player's score in the room. */
export function opponentsBeaten(result: Result, standing: Standing): number {
  return result.standings.filter((other) => other.place > standing.place).length;
}
