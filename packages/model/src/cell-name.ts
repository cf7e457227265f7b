import { cellAt, columnOf, rowOf, type Cell, type Grid } from './grid.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Columns are lettered as in a spreadsheet: A to Z, then AA. */
export function columnName(x: number): string {
  const last = LETTERS.charAt(x % LETTERS.length);
  return x < LETTERS.length ? last : columnName(Math.floor(x / LETTERS.length) - 1) + last;
}

/** A name that can be said aloud, such as C7. */
export function makeCellName(grid: Grid, cell: Cell): string {
  return `${columnName(columnOf(grid, cell))}${rowOf(grid, cell) + 1}`;
}

/** Reads a name in either case. Null if it is no name, or names no cell of this grid. */
export function parseCellName(grid: Grid, name: string): Cell | null {
  const [, letters, digits] = /^([A-Z]+)(\d+)$/.exec(name.trim().toUpperCase()) ?? [];
  if (letters === undefined || digits === undefined) return null;
  let column = 0;
  for (const letter of letters) column = column * LETTERS.length + LETTERS.indexOf(letter) + 1;
  const row = Number(digits);
  if (column > grid.width || row < 1 || row > grid.height) return null;
  return cellAt(grid, column - 1, row - 1);
}
