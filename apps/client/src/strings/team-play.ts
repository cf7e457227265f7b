import { msg } from '@lit/localize';
import type { Team } from '@sappers/model';
import { fill, isolated } from '../language/fill.ts';
import { translated } from '../language/translated.ts';
import { teamName } from './teams.ts';

/** `Ada (Team Red)` */
export const playerOfTeam = (name: string, team: Team): string =>
  `${isolated(name)} (${teamName(team)})`;

/** Picking teams, and playing in one. */
export const teamPlay = translated(() => ({
  join: msg('Join'),
  joinTeam: (team: Team) => fill(msg('Join {team}'), { team: teamName(team) }),
  yours: msg('Your team'),
  move: (name: string) => fill(msg('Move {name}'), { name }),
  moveHere: msg('Move here'),
  moveTo: (name: string, team: Team) =>
    fill(msg('Move {name} to {team}'), { name, team: teamName(team) }),
  howToMove: msg('To move somebody, press their name.'),
  empty: msg('Nobody yet'),
  shuffle: msg('Shuffle'),
  balance: msg('Balance'),
  balanceRule: msg('Deals even teams by the room’s score.'),
  fill: msg('Fill with bots'),
  fixed: {
    round: msg('The teams are fixed until this round ends.'),
    series: msg('During a series only the host can move a player.'),
    knockout: msg('The teams are fixed until the knockout ends.'),
  },
  playFor: (team: Team) => fill(msg('You play for {team}.'), { team: teamName(team) }),
  rules: {
    ownBoards: msg('Each team clears one board together. The first to finish wins.'),
    sharedBoard: msg('One board. A team’s points are its players’ sum.'),
  },
  won: msg('Your team wins!'),
  out: msg('You are out. Your team plays on.'),
  finished: msg('Cleared! The other teams are still racing.'),
}));
