// Who plays for whom, and what of that may change just now.
import type { Team } from '@sappers/model';
import type { Entrant, Member, RoomView } from '@sappers/protocol';
import { isBetweenRounds, isHost, matchUnderWay, memberAt, willing } from '../people.ts';
import { placesForBots } from '../permissions.ts';

export interface LineUp {
  readonly team: Team;
  readonly players: readonly Member[];
}

/** The teams that take players. A match keeps to those that it began with. */
export function lineUpsOf(view: RoomView): LineUp[] {
  const teams =
    matchUnderWay(view)?.entrants.flatMap(({ team }) => team ?? []) ??
    Array.from({ length: view.room.teams ?? 0 }, (_, nth) => nth + 1);
  return teams
    .toSorted((a, b) => a - b)
    .map((team) => ({ team, players: willing(view).filter((member) => member.team === team) }));
}

/** Why this viewer can't put anybody into another team, if they can't. */
export function whyFixed(view: RoomView): 'round' | 'series' | 'knockout' | null {
  const format = matchUnderWay(view)?.format;
  if (format === 'knockout' || (format && !isHost(view))) return format;
  return isBetweenRounds(view) ? null : 'round';
}

export const mayArrange = (view: RoomView): boolean =>
  isHost(view) && !whyFixed(view) && !matchUnderWay(view) && willing(view).length > 1;

/** Whether the teams are uneven, and the bots that would even them fit in the room. */
export function mayFill(view: RoomView): boolean {
  const sizes = lineUpsOf(view).map(({ players }) => players.length);
  const largest = Math.max(...sizes, 1);
  const needed = sizes.reduce((sum, size) => sum + largest - size, 0);
  return isHost(view) && !whyFixed(view) && needed > 0 && needed <= placesForBots(view);
}

/** The viewer's line in the table of the room's match, or their team's. */
export function ownEntrant(view: RoomView): Entrant | undefined {
  const id = memberAt(view, view.seat)?.id;
  return view.match?.entrants.find(({ players }) => players.some((player) => player.id === id));
}
