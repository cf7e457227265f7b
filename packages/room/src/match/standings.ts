// A room's results as they are shown: with the names that its players have now.
import type { Match, NamedPlayer, Standings } from '@sappers/protocol';
import { numberedName } from '../members/namesakes.ts';
import type { Player, StoredMatch, StoredState, Winner } from '../stored.ts';

const MOST_WINNERS = 256;

/** By players' ids. */
type Names = ReadonlyMap<string, string>;

function named<Unnamed extends NamedPlayer>(player: Unnamed, names: Names): Unnamed {
  // An empty name is that of a player who has been deleted.
  const name = names.get(player.id) ?? '';
  return name === '' ? player : { ...player, name };
}

export function namedMatch(match: StoredMatch, names: Names): Match {
  const { id, format, rounds, played, paused, tieBreak, ending } = match;
  const entrants = match.entrants.map((entrant) => {
    return { ...entrant, players: entrant.players.map((player) => named(player, names)) };
  });
  return { id, format, rounds, played, paused, tieBreak, ending, entrants };
}

/** The table of winners after a match. Each player of a winning team has a win. */
export function withWins(winners: readonly Winner[], { entrants }: Match): Winner[] {
  const players = entrants.flatMap((entrant) => (entrant.won ? entrant.players : []));
  const raised = players.map((player) => {
    return { ...player, wins: 1 + (winners.find(({ id }) => id === player.id)?.wins ?? 0) };
  });
  const others = winners.filter(({ id }) => !players.some((player) => player.id === id));
  return [...raised, ...others].sort((a, b) => b.wins - a.wins).slice(0, MOST_WINNERS);
}

/** The players whose names `standingsOf` needs. */
export function playerIdsInStandings(state: StoredState, past: readonly StoredMatch[]): string[] {
  const { match, winners = [] } = state.details;
  const entrants = [...past, ...(match ? [match] : [])].flatMap((one) => one.entrants);
  const { seats, former } = state.seating;
  const all = [...seats, ...former, ...winners, ...entrants.flatMap(({ players }) => players)];
  return [...new Set(all.map(({ id }) => id))];
}

/** `past` are the room's kept matches, the newest first. Of a player's names, the last stands. */
export function standingsOf(
  { details, seating }: StoredState,
  past: readonly StoredMatch[],
  players: readonly Player[],
): Standings {
  const names = new Map(players.map(({ id, name }) => [id, name]));
  const members = [...seating.seats, ...seating.former];
  for (const { id, namesake } of members)
    names.set(id, numberedName(names.get(id) ?? '', namesake));

  const teams = new Map(seating.seats.map(({ id, team }) => [id, team]));
  const stayers = [...seating.seats, ...seating.former.filter(({ points }) => points > 0)];
  const score = stayers.map(({ id, bot, house, points }) => {
    const team = teams.get(id) ?? null;
    return named({ id, name: house?.name ?? null, bot, team, points }, names);
  });
  const winners = (details.winners ?? []).map((winner) => named(winner, names));
  const matches = past.map((match) => namedMatch(match, names));
  return {
    title: details.title,
    match: details.match ? namedMatch(details.match, names) : (matches[0] ?? null),
    matches,
    winners: placedBy(winners, ({ wins }) => wins),
    score: placedBy(score, ({ points }) => points),
  };
}

/** The highest first. Equal figures share a place. */
function placedBy<Row>(rows: Row[], figureOf: (row: Row) => number): ({ place: number } & Row)[] {
  const sorted = rows.toSorted((a, b) => figureOf(b) - figureOf(a));
  const figures = sorted.map(figureOf);
  return sorted.map((row) => ({ place: 1 + figures.indexOf(figureOf(row)), ...row }));
}
