// When a player drops out of a round. These rules choose an action and change nothing themselves,
// so a replay needs only its log, and not who was present or whether the room was public.
import type { Action } from './actions.ts';
import type { Seat } from './numbers.ts';
import { areTeammates, type Progress } from './player.ts';
import type { Round } from './round.ts';

/** A player gives up. If that would hand the round to absentees, it is void instead. */
export function withdrawalOf(
  round: Round,
  seat: Seat,
  at: number,
  isPresent: (seat: Seat) => boolean,
): Action {
  const rivals = rivalsIfUndecided(round, seat);
  const playing = rivals.filter(({ status }) => status === 'playing');
  const allAway = playing.length > 0 && !playing.some((rival) => isPresent(rival.seat));
  const isHandedOver = allAway && !hasMatePlaying(round, seat);
  return isHandedOver ? { type: 'stop', at, reason: 'absent-rival' } : { type: 'resign', at, seat };
}

/**
 * The host removes a player. That voids the round if it leaves no rivalry, or puts out a leader or
 * somebody whom the host was not ahead of. Otherwise the rest play on.
 */
export function removalOf(round: Round, seat: Seat, at: number, host: Seat | null): Action {
  const removed = round.player(seat);
  const rivals = rivalsIfUndecided(round, seat);
  const resignation = { type: 'resign', at, seat, removed: true } as const;
  if (!removed || rivals.length === 0) return resignation;

  const { ranking } = round;
  const hostAsRival = rivals.find((rival) => rival.seat === host);
  const leads = !rivals.some((rival) => ranking.isAhead(rival, removed));
  const threatensHost = hostAsRival !== undefined && !ranking.isAhead(hostAsRival, removed);
  // Somebody who has made no move has no place to lose.
  const hasPlace = round.movesOf(seat) > 0 && (leads || threatensHost);
  const staying = round.players.filter((other) => other !== removed && other.status === 'playing');
  const isLastRival = new Set(staying.map((other) => round.sideOf(other.seat))).size < 2;
  return isLastRival || hasPlace ? { type: 'stop', at, reason: 'removal' } : resignation;
}

/** Those who would gain if this seat dropped out. None once a race has a finisher. */
function rivalsIfUndecided(round: Round, seat: Seat): Progress[] {
  const { mode, players, ranking } = round;
  const isDecided = players.some(({ status }) => status === 'finished');
  if (!mode.competitive || isDecided || round.player(seat)?.status !== 'playing') return [];
  const side = round.sideOf(seat);
  return players.filter((other) => round.sideOf(other.seat) !== side && !ranking.hasGivenUp(other));
}

function hasMatePlaying(round: Round, seat: Seat): boolean {
  const player = round.player(seat);
  const others = round.players.filter((other) => other !== player && other.status === 'playing');
  return player !== undefined && others.some((other) => areTeammates(other, player));
}

/** Whether the player who has had these seats has hit as many mines as a public room allows. */
export function hasReachedHitLimit(round: Round, seats: readonly Seat[]): boolean {
  const hits = seats.reduce((sum, seat) => sum + (round.player(seat)?.hits ?? 0), 0);
  return hits >= (round.mode.publicHitLimit ?? Infinity);
}
