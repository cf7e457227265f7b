import type { Team } from '@sappers/model';
import { isolated } from './game.ts';
import { teamName } from './teams.ts';

/** `Ada (Team Red)` */
export const playerOfTeam = (name: string, team: Team): string =>
  `${isolated(name)} (${teamName(team)})`;

/** Picking teams, and playing in one. */
export const teamPlay = {
  join: 'Join',
  joinTeam: (team: Team) => `Join ${teamName(team)}`,
  yours: 'Your team',
  move: (name: string) => `Move ${isolated(name)}`,
  moveHere: 'Move here',
  moveTo: (name: string, team: Team) => `Move ${isolated(name)} to ${teamName(team)}`,
  howToMove: 'To move somebody, press their name.',
  empty: 'Nobody yet',
  shuffle: 'Shuffle',
  balance: 'Balance',
  balanceRule: 'Deals even teams by the room’s score.',
  fill: 'Fill with bots',
  fixed: {
    round: 'The teams are fixed until this round ends.',
    series: 'During a series only the host can move a player.',
    knockout: 'The teams are fixed until the knockout ends.',
  },
  playFor: (team: Team) => `You play for ${teamName(team)}.`,
  rules: {
    ownBoards: 'Each team clears one board together. The first to finish wins.',
    sharedBoard: 'One board. A team’s points are its players’ sum.',
  },
  won: 'Your team wins!',
  out: 'You are out. Your team plays on.',
  finished: 'Cleared! The other teams are still racing.',
};
