// Who is in which team. Teams change only between rounds.
import type { Random, Team } from '@sappers/model';
import type { Details } from '../details.ts';
import type { Matches } from '../match/matches.ts';
import type { RoundLifecycle } from '../round/lifecycle.ts';
import type { SeatRecord } from '../stored.ts';
import type { Chat } from './chat.ts';
import type { Seats } from './seats.ts';

/** The parts of a room's state that teams depend on. */
interface Parts {
  readonly details: Details;
  readonly seats: Seats;
  readonly chat: Chat;
  readonly lifecycle: RoundLifecycle;
  readonly matches: Matches;
}

export function moveToTeam({ seats, chat }: Parts, record: SeatRecord, team?: Team): void {
  if (record.team !== team) seats.update(record, { team, teamSince: team && chat.lastId });
}

/** Puts each player who has no team into the smallest. Call it after any change. */
export function assignTeams(state: Parts): void {
  const { details, lifecycle, matches, seats } = state;
  if (!details.current.teams || !lifecycle.isBetweenRounds) return;
  if (matches.current?.format === 'knockout') return;
  // In a match they keep their team, or sitting a round out would be a way to change sides.
  if (!matches.current)
    for (const record of seats.all()) if (record.sittingOut) moveToTeam(state, record);
  for (const record of seats.willing().filter(({ team }) => !team)) {
    const [smallest] = lineUpsOf(state).sort((a, b) => a.players.length - b.players.length);
    moveToTeam(state, record, smallest?.team);
  }
}

/** The teams that take players, each with those who would play for it now. */
export function lineUpsOf(state: Parts): { team: Team; players: SeatRecord[] }[] {
  const willing = state.seats.willing();
  const teams =
    state.matches.current?.entrants.flatMap(({ team }) => team ?? []) ??
    Array.from({ length: state.details.current.teams ?? 0 }, (_, nth) => nth + 1);
  return teams
    .sort((a, b) => a - b)
    .map((team) => ({ team, players: willing.filter((record) => record.team === team) }));
}

/** Deals even teams. By score, the best player who is left goes to the weakest team with a place. */
export function arrangeTeams(state: Parts, by: 'chance' | 'score', random: Random): void {
  const { seats } = state;
  const players = shuffled(seats.willing(), random);
  const weightOf = ({ points }: SeatRecord): number => (by === 'score' ? points : 0);
  const teams = lineUpsOf(state).map(({ team }) => ({ team, size: 0, weight: 0 }));
  // Those who are away get a team when they are back.
  for (const record of seats.all()) if (!players.includes(record)) moveToTeam(state, record);
  for (const record of players.sort((a, b) => weightOf(b) - weightOf(a))) {
    const [next] = teams.sort((a, b) => a.size - b.size || a.weight - b.weight);
    if (!next) return;
    moveToTeam(state, record, next.team);
    next.size++;
    next.weight += weightOf(record);
  }
}

function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result: Item[] = [];
  for (const item of items) result.splice(random(result.length + 1), 0, item);
  return result;
}
