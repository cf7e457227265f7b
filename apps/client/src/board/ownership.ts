import type { ModeName } from '@sappers/model';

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
export function ownershipOf(mode: ModeName, players: number): Ownership {
  return players > 1 ? OWNERSHIP[mode] : 'none';
}
