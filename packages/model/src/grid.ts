/** A cell is an index, counted row by row from the top left. */
export type Cell = number;

export interface Grid {
  readonly width: number;
  readonly height: number;
}

export interface BoardSize extends Grid {
  readonly mines: number;
}

export const cellCount = (grid: Grid): number => grid.width * grid.height;
export const cellAt = (grid: Grid, x: number, y: number): Cell => y * grid.width + x;
export const columnOf = (grid: Grid, cell: Cell): number => cell % grid.width;
export const rowOf = (grid: Grid, cell: Cell): number => Math.floor(cell / grid.width);

export function isOnGrid(grid: Grid, cell: Cell): boolean {
  return Number.isInteger(cell) && cell >= 0 && cell < cellCount(grid);
}

export function centreOf(grid: Grid): Cell {
  return cellAt(grid, Math.floor(grid.width / 2), Math.floor(grid.height / 2));
}

/**
 * Writes the cells within `reach` of `cell` into `into`, in cell order, and returns how many.
 * Hot loops call this with one reused buffer; everything else calls `neighbours`.
 */
export function fillNeighbours(grid: Grid, cell: Cell, into: Int32Array, reach = 1): number {
  const { width, height } = grid;
  const x = cell % width;
  const y = (cell - x) / width;
  const left = Math.max(x - reach, 0);
  const right = Math.min(x + reach, width - 1);
  const bottom = Math.min(y + reach, height - 1);
  let count = 0;
  for (let row = Math.max(y - reach, 0); row <= bottom; row++) {
    for (let other = row * width + left; other <= row * width + right; other++) {
      if (other !== cell) into[count++] = other;
    }
  }
  return count;
}

export function neighbours(grid: Grid, cell: Cell, reach = 1): Cell[] {
  const found = new Int32Array((2 * reach + 1) ** 2);
  return Array.from(found.subarray(0, fillNeighbours(grid, cell, found, reach)));
}
