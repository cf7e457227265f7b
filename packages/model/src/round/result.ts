import * as z from 'zod/mini';
import { requiredReveals } from '../bbbv.ts';
import { Board } from '../board.ts';
import type { Cell } from '../grid.ts';
import type { Mode } from '../modes/mode.ts';
import { isOpen } from '../visible.ts';
import { endReasonSchema, outcomeOf, outcomeSchema, type EndReason } from './ending.ts';
import { countSchema, NOBODY, seatSchema, teamSchema, type Seat } from './numbers.ts';
import { areTeammates, effortSchema, progressSchema, type Progress } from './player.ts';
import type { Ranking } from './ranking.ts';
import type { RoundContext } from './context.ts';

export const standingSchema = z.object({
  ...z.pick(progressSchema, { seat: true, status: true, score: true, hits: true, removed: true })
    .shape,
  ...effortSchema.shape,
  /** From 1. Equal results share a place. */
  place: countSchema,
  timeMs: countSchema,
  /** The part of the board's 3BV that this player solved. */
  bbbv: countSchema,
  /** In a competitive round: they resigned, left or forfeited, and so share the last place. */
  gaveUp: z.optional(z.boolean()),
  /** With teams, `place` is the team's. */
  team: z.optional(teamSchema),
});
export type Standing = z.infer<typeof standingSchema>;

const teamStandingSchema = z.object({
  team: teamSchema,
  ...z.pick(standingSchema, { place: true, status: true, score: true, timeMs: true, gaveUp: true })
    .shape,
});

export const resultSchema = z.object({
  outcome: outcomeSchema,
  /** The first release's results have none. */
  reason: z.optional(endReasonSchema),
  /** A competitive round that is shown as it stood, but counts for nobody. */
  void: z.optional(z.boolean()),
  /** The clock stood still for a while, so the time is no record. */
  paused: z.optional(z.boolean()),
  /** The last life went, and the players carried on. */
  carriedOn: z.optional(z.boolean()),
  timeMs: countSchema,
  bbbv: countSchema,
  /** The players in the order in which they sat down. */
  lineUp: z.array(seatSchema),
  /** The best first. */
  standings: z.array(standingSchema),
  /** The best first. */
  teams: z.optional(z.array(teamStandingSchema)),
});
export type Result = z.infer<typeof resultSchema>;

export interface Ending {
  readonly reason: EndReason;
  readonly endedAt: number;
  /** A person cut the round short, and that must not decide it. */
  readonly isCutShort: boolean;
  readonly wasPaused: boolean;
  readonly carriedOn: boolean;
}

export function makeResult(
  context: RoundContext,
  mode: Mode,
  ranking: Ranking,
  { reason, endedAt, isCutShort, wasPaused, carriedOn }: Ending,
): Result {
  const required = requiredReveals(context.minefield);
  const solved = solvedBySeat(
    context,
    mode.start === 'fixed' ? notGiven(context, required) : required,
  );
  const everyone = context.everyone();
  const gaveUp = (player: Progress): boolean => ranking.hasGivenUp(player);
  // A log of the first release may run backwards, if its server's clock was set back.
  const timeUntil = (time: number): number => Math.max(time - (context.startedAt ?? time), 0);

  const standings = [...context.players.values()].map(({ progress, effort }) => ({
    seat: progress.seat,
    status: progress.status,
    score: progress.score,
    hits: progress.hits,
    ...effort,
    place: ranking.placeOf(progress),
    timeMs: timeUntil(progress.finishedAt ?? endedAt),
    bbbv: solved.get(progress.seat) ?? 0,
    ...(gaveUp(progress) && { gaveUp: true }),
    ...(progress.removed && { removed: true }),
    ...(progress.team && { team: progress.team }),
  }));
  const teams = ranking.teams.map((team) => ({
    team: team.team,
    place: ranking.placeOf(team),
    status: team.status,
    score: team.score,
    timeMs: timeUntil(team.finishedAt ?? endedAt),
    ...(gaveUp(team) && { gaveUp: true }),
  }));
  const hasFinisher = everyone.some(({ status }) => status === 'finished');
  const allGaveUp = everyone.length > 1 && everyone.every(gaveUp);
  const isVoid = mode.competitive && !hasFinisher && (isCutShort || allGaveUp);
  return {
    outcome: outcomeOf(reason, mode.competitive),
    reason,
    ...(isVoid && { void: true }),
    ...(wasPaused && { paused: true }),
    ...(carriedOn && { carriedOn }),
    timeMs: timeUntil(endedAt),
    bbbv: required.length,
    lineUp: [...context.players.keys()],
    standings: standings.sort((a, b) => a.place - b.place || b.score - a.score),
    ...(teams.length > 0 && { teams: teams.sort((a, b) => a.place - b.place) }),
  };
}

/** Leaves out what the fixed start opens, since no player clicked for that. */
function notGiven({ layout }: RoundContext, required: Cell[]): Cell[] {
  if (layout?.start == null) return required;
  const board = new Board(layout.minefield);
  board.open([layout.start]);
  return required.filter((cell) => !isOpen(board.faceOf(cell)));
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

/** What a competitive round adds to a player's score in the room. A removal beats nobody. */
export function opponentsBeaten(result: Result, standing: Standing): number {
  if (result.void) return 0;
  const isBeaten = (other: Standing): boolean =>
    other.place > standing.place && !other.removed && !areTeammates(other, standing);
  return result.standings.filter(isBeaten).length;
}
