import { cellCount, type Cell } from './grid.ts';
import type { Minefield } from './minefield.ts';
import { spreadOpening } from './opening.ts';

/**
 * The fewest reveals that clear a minefield: one zero of each opening, and every number that
 * touches no zero. Their count is the 3BV. They depend on hidden cells, so they are secret
 * while a round runs.
 */
export function requiredReveals(minefield: Minefield): Cell[] {
  const covered = new Uint8Array(cellCount(minefield));
  const cover = (cell: Cell): boolean => {
    if (covered[cell]) return false;
    covered[cell] = 1;
    return minefield.numberAt(cell) === 0;
  };
  const required: Cell[] = [];
  for (let cell = 0; cell < covered.length; cell++) {
    if (covered[cell] || minefield.isMine(cell) || minefield.numberAt(cell) > 0) continue;
    required.push(cell);
    cover(cell);
    spreadOpening(minefield, cell, cover);
  }
  for (let cell = 0; cell < covered.length; cell++) {
    if (!covered[cell] && !minefield.isMine(cell)) required.push(cell);
  }
  return required;
}

export function bbbvOf(minefield: Minefield): number {
  return requiredReveals(minefield).length;
}
