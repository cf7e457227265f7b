// Who plays the next competitive round, and whether they are enough.
import { MODES, type Seat, type Settings } from '@sappers/model';
import { contendersOf, includes, matchUnderWay } from '../match/table.ts';
import type { Seats } from '../members/seats.ts';
import type { PreviousRound, StoredDetails } from '../stored.ts';

/** Those who want a round and, in a match, may have one. */
export function candidatesOf(seats: Seats, details: StoredDetails): Seat[] {
  const match = matchUnderWay(details);
  const contenders = match && contendersOf(match);
  return seats
    .willing()
    .filter((record) => !details.teams || record.team)
    .filter((record) => contenders?.some((entrant) => includes(entrant, record)) ?? true)
    .map(({ seat }) => seat);
}

/** All of the candidates, unless the mode picks some by the last round's winner. */
export function lineUpOf(
  { mode }: Settings,
  candidates: Seat[],
  previous: PreviousRound | null,
): Seat[] {
  const result = previous?.mode === mode ? previous.result : null;
  const seat = result?.standings[0]?.seat;
  const winner = seat === undefined ? null : { seat, movedFirst: result?.lineUp[0] === seat };
  return MODES[mode].lineUp?.(candidates, winner) ?? candidates;
}

/** Teams and matches need a rival, even in a mode that can be played alone. */
export function hasEnoughSides(
  lineUp: readonly Seat[],
  { mode }: Settings,
  seats: Seats,
  { teams, matchPlan }: StoredDetails,
): boolean {
  const sides = new Set(lineUp.map((seat) => seats.get(seat)?.team ?? -seat));
  return sides.size >= Math.max(MODES[mode].minPlayers, teams || matchPlan ? 2 : 0);
}
