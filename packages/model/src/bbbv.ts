import { cellCount, fillNeighbours, type Cell } from './grid.ts';
import type { Minefield } from './minefield.ts';

/**
 * The fewest reveals that clear a minefield: one zero of each opening, and every number that
 * touches no zero. Their count is the 3BV. They depend on hidden cells, so they are secret
 * while a round runs.
 */
export function requiredReveals(minefield: Minefield): Cell[] {
  const covered = new Uint8Array(cellCount(minefield));
  const required: Cell[] = [];
  for (let cell = 0; cell < covered.length; cell++) {
    if (covered[cell] || minefield.isMine(cell) || minefield.numberAt(cell) > 0) continue;
    required.push(cell);
    coverOpening(minefield, cell, covered);
  }
  for (let cell = 0; cell < covered.length; cell++) {
    if (!covered[cell] && !minefield.isMine(cell)) required.push(cell);
  }
  return required;
}

export function bbbvOf(minefield: Minefield): number {
  return requiredReveals(minefield).length;
}

function coverOpening(minefield: Minefield, first: Cell, covered: Uint8Array): void {
  const around = new Int32Array(8);
  const zeros = [first];
  covered[first] = 1;
  for (let zero = zeros.pop(); zero !== undefined; zero = zeros.pop()) {
    const count = fillNeighbours(minefield, zero, around);
    for (let index = 0; index < count; index++) {
      const other = around[index] ?? zero;
      if (covered[other]) continue;
      covered[other] = 1;
      if (minefield.numberAt(other) === 0) zeros.push(other);
    }
  }
}
