// A round of teams, retold with each team as one player. What ranks, charts or explains players
// then does the same for teams. A team goes by the seat that names its board.
import { teamsOf, type Result, type Seat, type Standing, type Team } from '@sappers/model';
import type { Member, RoomView } from '@sappers/protocol';
import { teamName } from '../strings/teams.ts';

type NameOf = (seat: Seat) => string;

/** Null for a round without teams. */
export function viewOfTeams(view: RoomView): RoomView | null {
  const { round, seat } = view;
  const players = teamsOf(round).map((team) => ({ ...team, seat: seatOf(team.players, seat) }));
  if (players.length === 0) return null;
  const result = round.result && resultOfTeams(round.result, seat);
  // Whoever gave up has no share in their team's place.
  const gaveUp = round.result?.standings.some((one) => one.seat === seat && one.gaveUp);
  return {
    ...view,
    seat: gaveUp ? null : seat,
    members: players.map(memberFor),
    round: { ...round, players, result },
  };
}

/** A result and its names, by team if it has teams, and otherwise as they are. */
export function bySide(result: Result, nameOf: NameOf): { result: Result; nameOf: NameOf } {
  const teams = new Map(result.standings.map(({ seat, team }) => [seat, team]));
  const sideName: NameOf = (seat) => {
    const team = teams.get(seat);
    return team ? teamName(team) : nameOf(seat);
  };
  return { result: resultOfTeams(result, null), nameOf: sideName };
}

function resultOfTeams(result: Result, viewer: Seat | null): Result {
  if (!result.teams) return result;
  const standings = result.teams.map((team): Standing => {
    const players = result.standings.filter((player) => player.team === team.team);
    const sum = (of: 'hits' | 'reveals' | 'chords' | 'marks' | 'hints' | 'bbbv'): number =>
      players.reduce((total, player) => total + player[of], 0);
    return {
      ...team,
      seat: seatOf(players, viewer),
      ...(players.every(({ removed }) => removed) && { removed: true }),
      hits: sum('hits'),
      reveals: sum('reveals'),
      chords: sum('chords'),
      marks: sum('marks'),
      hints: sum('hints'),
      bbbv: sum('bbbv'),
    };
  });
  return { ...result, standings };
}

function seatOf(players: readonly { seat: Seat }[], viewer: Seat | null): Seat {
  const seats = players.map(({ seat }) => seat);
  return seats.find((seat) => seat === viewer) ?? Math.min(...seats);
}

function memberFor({ seat, team }: { seat: Seat; team: Team }): Member {
  const name = teamName(team);
  const traits = { bot: false, online: true, ready: false, muted: false, points: 0 };
  return { seat, team, name, id: name, ...traits };
}
