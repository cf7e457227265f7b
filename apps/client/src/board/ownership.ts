import { NOBODY, type ModeName, type Progress, type Seat, type Team } from '@sappers/model';
import { colourNumberOf } from './player-colour.ts';

/**
 * Which cells are drawn in their player's colour: flags and hit mines (`marks`), those and
 * opened cells (`cells`), or mines that were found for points (`mines`).
 */
export type Ownership = 'none' | 'marks' | 'cells' | 'mines';

const OWNERSHIP: Record<ModeName, Ownership> = {
  coop: 'marks',
  race: 'none',
  contest: 'cells',
  hunt: 'mines',
};

/** A board with one player looks like classic Minesweeper. */
export function ownershipOf(mode: ModeName, players: number, hasTeams = false): Ownership {
  if (hasTeams && OWNERSHIP[mode] === 'none') return 'marks';
  return players > 1 ? OWNERSHIP[mode] : 'none';
}

export const teamsBySeat = (players: readonly Pick<Progress, 'seat' | 'team'>[]): Map<Seat, Team> =>
  new Map(players.flatMap(({ seat, team }) => (team ? [[seat, team]] : [])));

/** More colours than this on the ground can't be told apart at a glance. */
const MOST_COLOURED = 4;

/**
 * The players who keep their colour in a crowd: the viewer and the leaders, each colour once.
 * Null if there is no crowd, and so everybody keeps theirs.
 */
export function colouredSeats(ranking: readonly Seat[], viewer: Seat): Set<Seat> | null {
  const own = viewer !== NOBODY && ranking.includes(viewer) ? [viewer] : [];
  const byColour = new Map<number, Seat>();
  for (const seat of [...own, ...ranking.slice(0, MOST_COLOURED - 1)]) {
    if (!byColour.has(colourNumberOf(seat))) byColour.set(colourNumberOf(seat), seat);
  }
  const colours = new Set(ranking.map(colourNumberOf));
  const isCrowd = ranking.length > MOST_COLOURED || colours.size < ranking.length;
  return isCrowd ? new Set(byColour.values()) : null;
}
