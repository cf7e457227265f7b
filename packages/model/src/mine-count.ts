// How many mines a board can take.
import { cellCount, centreOf, neighbours, type BoardSize, type Cell, type Grid } from './grid.ts';

/** At most 90% of the cells, and at least one. */
export function trimMines(grid: Grid, mines: number): number {
  return Math.max(1, Math.min(mines, Math.floor((cellCount(grid) * 9) / 10)));
}

/** The cells kept clear for a first reveal: its whole square where the mines leave room. */
export function safeArea(size: BoardSize, first: Cell): Cell[] {
  const square = [first, ...neighbours(size, first)];
  return cellCount(size) - square.length >= size.mines ? square : [first];
}

/**
 * Why a board of this size could not reliably outlast a fixed start, or null if it can.
 * On a sparse board only a mine one cell from the edge shelters anything from the first flood,
 * and below this many mines that happens in fewer than one layout in ten.
 */
export function fixedStartProblem(size: BoardSize): 'too-small' | 'too-sparse' | null {
  const safeCells = cellCount(size) - size.mines;
  if (safeCells <= safeArea(size, centreOf(size)).length) return 'too-small';
  const edge = 2 * (size.width + size.height);
  return size.mines * edge * 10 < cellCount(size) ? 'too-sparse' : null;
}
