import { msg } from '@lit/localize';
import type { Team } from '@sappers/model';
import { fill } from '../language/fill.ts';
import { translated } from '../language/translated.ts';

/** In the order of the theme's `--team-N` colours. No two begin with the same letter. */
const TEAM_NAMES = translated(() => [
  msg('Red'),
  msg('Blue'),
  msg('Green'),
  msg('Yellow'),
  msg('Purple'),
  msg('Orange'),
  msg('Teal'),
  msg('Slate'),
]);

/** `Red`, where the team's sign or a heading says that it is a team. */
export const teamColourName = (team: Team): string => TEAM_NAMES[team - 1] ?? String(team);

/** `Team Red` */
export const teamName = (team: Team): string =>
  fill(msg('Team {colour}'), { colour: teamColourName(team) });
