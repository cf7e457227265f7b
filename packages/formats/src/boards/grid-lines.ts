import { cellCount, Minefield, type Grid } from '@sappers/model';
import { excerpt, FormatError, quote } from '../error.ts';
import type { Line } from '../text.ts';

/** The characters that a format draws its cells with, in lower case. */
export interface Symbols {
  readonly mine: string;
  readonly safe: string;
}

/** Takes as many lines as the grid has rows. */
export function takeRows(lines: Iterator<Line, undefined>, grid: Grid, taken: Line[] = []): Line[] {
  const rows = [...taken];
  while (rows.length < grid.height) {
    const line = lines.next().value;
    if (!line) {
      const last = rows.at(-1);
      throw new FormatError(
        `The board is cut short: it ends ${last ? `at line ${last.number}` : 'at its header'}, ` +
          `after ${rows.length} of ${grid.height} rows.`,
        { code: 'missing-rows', rows: rows.length, height: grid.height },
      );
    }
    rows.push(line);
  }
  return rows;
}

/** Reads a line for each row, and a character for each cell. */
export function parseGridLines(rows: readonly Line[], grid: Grid, symbols: Symbols): Minefield {
  const mined = new Uint8Array(cellCount(grid));
  for (const [y, { number, text }] of rows.entries()) {
    for (let x = 0; x < Math.min(text.length, grid.width); x++) {
      const symbol = text.charAt(x).toLowerCase();
      if (symbols.mine.includes(symbol)) mined[y * grid.width + x] = 1;
      else if (!symbols.safe.includes(symbol)) {
        throw new FormatError(
          `Line ${number} should be row ${y + 1} of the board, but has ${quote(text.charAt(x))} ` +
            `at cell ${x + 1}, where one of ${symbols.mine}${symbols.safe} belongs.`,
          { code: 'stray-cell', line: number, cell: x + 1, text: excerpt(text.charAt(x)) },
        );
      }
    }
    if (text.length !== grid.width) {
      throw new FormatError(
        `Line ${number} has ${text.length} cells, but the board is ${grid.width} wide.`,
        { code: 'row-length', line: number, cells: text.length, width: grid.width },
      );
    }
  }
  return new Minefield(grid, mined);
}

export function makeGridLines(minefield: Minefield, mine: string, safe: string): string[] {
  return minefield.toRows().map((row) => row.replaceAll('*', mine).replaceAll('.', safe));
}
