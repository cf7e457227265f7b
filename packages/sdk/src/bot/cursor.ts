import { cellAt, columnOf, rowOf, type Cell, type Grid } from '@sappers/model';

/** The bot moves away from a teammate's cursor that is within this many cells. */
const MIN_DISTANCE = 4;

/** The cell that lies this share of the way from one cell to another, or beyond, within the grid. */
export function partWay(grid: Grid, from: Cell, to: Cell, share: number): Cell {
  const along = (start: number, end: number, side: number): number =>
    Math.min(Math.max(Math.round(start + (end - start) * share), 0), side - 1);
  const x = along(columnOf(grid, from), columnOf(grid, to), grid.width);
  return cellAt(grid, x, along(rowOf(grid, from), rowOf(grid, to), grid.height));
}

/** Where to look for work: by the cursor, but away from a teammate who works there too. */
export function awayFrom(grid: Grid, cursor: Cell, teammates: Iterable<Cell>): Cell {
  for (const other of teammates) {
    const apart = Math.max(
      Math.abs(columnOf(grid, other) - columnOf(grid, cursor)),
      Math.abs(rowOf(grid, other) - rowOf(grid, cursor)),
    );
    if (apart === 0 || apart > MIN_DISTANCE) continue;
    return partWay(grid, other, cursor, (2 * MIN_DISTANCE) / apart);
  }
  return cursor;
}
