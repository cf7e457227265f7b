// When a player drops out of a round. These rules choose an action and change nothing themselves,
// so a replay needs only its log, and not who was present or whether the room was public.
import type { Action } from './actions.ts';
import type { Seat } from './numbers.ts';
import type { Round } from './round.ts';

/** A player resigns. If that would hand the round to absentees, it ends as it stands instead. */
export function withdrawalOf(
  round: Round,
  seat: Seat,
  at: number,
  isPresent: (seat: Seat) => boolean,
): Action {
  const playing = round.players.filter(({ status }) => status === 'playing');
  const others = playing.filter((player) => player.seat !== seat);
  const decidesRound = others.length < playing.length && others.length < round.mode.minPlayers;
  const allAway = others.length > 0 && !others.some((other) => isPresent(other.seat));
  const isWonByAbsentee = round.isLive && decidesRound && allAway;
  return isWonByAbsentee ? { type: 'stop', at } : { type: 'resign', at, seat };
}

/** Whether the player who has had these seats has hit as many mines as a public room allows. */
export function hasReachedHitLimit(round: Round, seats: readonly Seat[]): boolean {
  const hits = seats.reduce((sum, seat) => sum + (round.player(seat)?.hits ?? 0), 0);
  return hits >= (round.mode.publicHitLimit ?? Infinity);
}
