import type { Entrant, Match, MatchEndReason, MatchPlan } from '@sappers/protocol';
import { counted, figure, formerPlayer, isolated, listed, ordinal } from './game.ts';
import { teamName } from './teams.ts';

export function entrantName({ team, players }: Entrant): string {
  return team === null ? (players[0]?.name ?? formerPlayer) : teamName(team);
}

/** `Series of 5 rounds` */
export function planName({ format, rounds }: Pick<MatchPlan, 'format' | 'rounds'>): string {
  if (rounds === null) return 'Knockout';
  const length = counted(rounds, 'round');
  return format === 'series' ? `Series of ${length}` : `Knockout in ${length}`;
}

/** Names the round that is in play, or else the next. */
export function matchTitle({ format, rounds, played, tieBreak, entrants }: Match): string {
  if (tieBreak) return 'Tie-break';
  if (format === 'series') return `Round ${played + 1} of ${rounds ?? played + 1}`;
  const stillIn = entrants.filter(({ outIn, left }) => outIn === null && !left).length;
  return stillIn === 2 ? 'The final' : `Round ${played + 1}, ${figure(stillIn)} still in`;
}

/** The headline of a match that has ended. */
export function matchOutcome({ format, entrants }: Match): string {
  const winners = entrants.filter(({ won }) => won).map(entrantName);
  const [winner] = winners;
  if (winner === undefined) return 'The match has no winner';
  if (winners.length > 1) return `${listed(winners)} share the win`;
  return format === 'series'
    ? `${isolated(winner)} wins the series`
    : `${isolated(winner)} wins the knockout`;
}

/** Names those whom the last round put out, if it put anybody out. */
export function justOut({ entrants, played }: Match): string | null {
  const names = entrants.filter(({ outIn }) => outIn === played).map(entrantName);
  if (names.length === 0) return null;
  return names.length === 1 ? `${listed(names)} is out.` : `${listed(names)} are out.`;
}

const endings: Record<MatchEndReason, string> = {
  decided: '',
  deserted: 'Nobody was left to play against.',
  host: 'The host ended it early.',
  stalled: 'Round after round settled nothing.',
};

export const match = {
  endings,
  podium: 'Podium',
  more: (count: number) => `and ${figure(count)} more`,

  table: {
    title: 'Table',
    you: 'You',
    points: (points: number) => counted(points, 'point'),
    gained: (points: number) => `+${figure(points)}`,
    gainedInFull: (points: number) => `${counted(points, 'point')} from the last round`,
    through: 'Through',
    out: 'Out',
    outIn: (round: number) => `Out in round ${round}`,
    left: 'Left',
    winner: 'Winner',
  },

  between: {
    after: (round: number) => (round === 0 ? 'Before the first round' : `After round ${round}`),
    void: 'That round was void, and is played again.',
    tie: 'Those who share first place play one more round.',
    next: (round: string, game: string) => `Next: ${round} · ${game}`,
    paused: 'The host has paused the match.',
    waiting: 'Waiting for a rival. If none is back within a minute, the match ends.',
    pause: 'Pause',
    resume: 'Resume',
    startNow: 'Start now',
    board: 'Last board',
    table: 'Table',
    podium: 'Podium',
    again: 'New match',
    lobby: 'To the lobby',
  },

  own: {
    place: (place: number, of: number) => `You are ${ordinal(place)} of ${figure(of)}.`,
    teamPlace: (place: number, of: number) => `Your team is ${ordinal(place)} of ${figure(of)}.`,
    came: (place: number, of: number) => `You came ${ordinal(place)} of ${figure(of)}.`,
    teamCame: (place: number, of: number) => `Your team came ${ordinal(place)} of ${figure(of)}.`,
    through: 'You are through.',
    teamThrough: 'Your team is through.',
    out: 'You are out, and watch the rest of the match.',
    late: 'This match began without you. You are in the next one.',
    tieBreak: 'You watch the tie-break.',
    sittingOut: 'You are sitting out.',
  },

  rules: {
    series: 'A point for each rival beaten in a round. The most points win.',
    knockout: 'The slowest drop out each round, until one is left.',
  },
  getReady: (round: string) => `Get ready. ${round}.`,
  mix: (games: string[]) => `Played in turn: ${games.join(', ')}.`,
  last: (outcome: string) => `Last match: ${outcome}`,

  past: {
    loading: 'Fetching the results…',
    none: 'Finished matches gather here, with a table of their winners.',
    winners: 'Winners',
    wins: (wins: number) => counted(wins, 'win'),
    matches: 'Past matches',
    download: 'Download as CSV',
  },
};
