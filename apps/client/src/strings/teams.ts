import type { Team } from '@sappers/model';

/** In the order of the theme's `--team-N` colours. No two begin with the same letter. */
const TEAM_NAMES = ['Red', 'Blue', 'Green', 'Yellow', 'Purple', 'Orange', 'Teal', 'Slate'];

/** `Red`, where the team's sign or a heading says that it is a team. */
export const teamColourName = (team: Team): string => TEAM_NAMES[team - 1] ?? String(team);

/** `Team Red` */
export const teamName = (team: Team): string => `Team ${teamColourName(team)}`;
