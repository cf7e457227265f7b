import { msg } from '@lit/localize';
import type { Entrant, Match, MatchEndReason, MatchPlan } from '@sappers/protocol';
import { fill, isolated } from '../language/fill.ts';
import { allOf, figure } from '../language/formats.ts';
import { shownName } from '../language/from-server.ts';
import { translated } from '../language/translated.ts';
import { formerPlayer, listed, pointCount, subject } from './game.ts';
import { teamName } from './teams.ts';
import { site } from './site.ts';

export function entrantName({ team, players }: Entrant): string {
  return team === null ? shownName(players[0]?.name ?? formerPlayer()) : teamName(team);
}

/** `Series of 5 rounds` */
export function planName({ format, rounds }: Pick<MatchPlan, 'format' | 'rounds'>): string {
  if (rounds === null) return msg('Knockout');
  return format === 'series'
    ? fill(msg('Series of {rounds, plural, one {# round} other {# rounds}}'), { rounds })
    : fill(msg('Knockout in {rounds, plural, one {# round} other {# rounds}}'), { rounds });
}

/** Names the round that is in play, or else the next. */
export function matchTitle({ format, rounds, played, tieBreak, entrants }: Match): string {
  if (tieBreak) return msg('Tie-break');
  const round = played + 1;
  if (format === 'series')
    return fill(msg('Round {round} of {rounds}'), { round, rounds: rounds ?? round });
  const stillIn = entrants.filter(({ outIn, left }) => outIn === null && !left).length;
  if (stillIn === 2) return msg('The final');
  return fill(msg('Round {round}, {stillIn} still in'), { round, stillIn });
}

/** The headline of a match that has ended. */
export function matchOutcome({ format, entrants }: Match): string {
  const winners = entrants.filter(({ won }) => won).map(entrantName);
  const [winner] = winners;
  if (winner === undefined) return msg('The match has no winner');
  if (winners.length > 1) return fill(msg('{names} share the win'), { names: listed(winners) });
  return format === 'series'
    ? fill(msg('{winner} wins the series'), { winner })
    : fill(msg('{winner} wins the knockout'), { winner });
}

/** Names those whom the last round put out, if it put anybody out. */
export function justOut({ entrants, played }: Match): string | null {
  const names = entrants.filter(({ outIn }) => outIn === played).map(entrantName);
  if (names.length === 0) return null;
  return fill(
    msg('{people, plural, =1 {{names} is out.} other {{names} are out.}}'),
    subject(names),
  );
}

const endings: Record<MatchEndReason, string> = translated(() => ({
  decided: '',
  deserted: msg('Nobody was left to play against.'),
  host: msg('The host ended it early.'),
  stalled: msg('Round after round settled nothing.'),
}));

export const match = translated(() => ({
  endings,
  podium: msg('Podium'),
  more: site.more,

  table: {
    title: msg('Table'),
    you: msg('You'),
    points: pointCount,
    gained: (points: number) => isolated(`+${figure(points)}`),
    gainedInFull: (points: number) =>
      fill(msg('{points, plural, one {# point} other {# points}} from the last round'), { points }),
    outIn: (round: number) => fill(msg('Out in round {round}'), { round }),
    fates: {
      through: msg('Through'),
      'just-out': msg('Out'),
      left: msg('Left', { id: 'left-room', desc: 'Said of a player who has left the room' }),
      winner: msg('Winner'),
    },
  },

  between: {
    after: (round: number) =>
      round === 0 ? msg('Before the first round') : fill(msg('After round {round}'), { round }),
    void: msg('That round was void, and is played again.'),
    tie: msg('Those who share first place play one more round.'),
    next: (round: string, game: string) => fill(msg('Next: {round} · {game}'), { round, game }),
    paused: msg('The host has paused the match.'),
    waiting: msg('Waiting for a rival. If none is back within a minute, the match ends.'),
    pause: msg('Pause'),
    resume: msg('Resume'),
    startNow: msg('Start now'),
    board: msg('Last board'),
    again: msg('New match'),
    lobby: msg('To the lobby'),
  },

  own: {
    place: (place: number, of: number) =>
      fill(
        msg('You are {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {of}.'),
        { place, of },
      ),
    teamPlace: (place: number, of: number) =>
      fill(
        msg(
          'Your team is {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {of}.',
        ),
        { place, of },
      ),
    came: (place: number, of: number) =>
      fill(
        msg('You came {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {of}.'),
        { place, of },
      ),
    teamCame: (place: number, of: number) =>
      fill(
        msg(
          'Your team came {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {of}.',
        ),
        { place, of },
      ),
    through: msg('You are through.'),
    teamThrough: msg('Your team is through.'),
    out: msg('You are out, and watch the rest of the match.'),
    late: msg('This match began without you. You are in the next one.'),
    tieBreak: msg('You watch the tie-break.'),
    sittingOut: msg('You are sitting out.'),
  },

  rules: {
    series: msg('A point for each rival beaten in a round. The most points win.'),
    knockout: msg('The slowest drop out each round, until one is left.'),
  },
  getReady: (round: string) => fill(msg('Get ready. {round}.'), { round }),
  mix: (games: string[]) => fill(msg('Played in turn: {games}.'), { games: allOf(games) }),
  last: (outcome: string) => fill(msg('Last match: {outcome}'), { outcome }),

  past: {
    loading: msg('Fetching the results…'),
    none: msg('Finished matches gather here, with a table of their winners.'),
    winners: msg('Winners'),
    wins: (wins: number) => fill(msg('{wins, plural, one {# win} other {# wins}}'), { wins }),
    matches: msg('Past matches'),
    download: msg('Download as CSV'),
  },
}));
