import type { Minefield } from '@sappers/model';
import { FormatError } from '../error.ts';
import { checkGrid, MAX_SIDE } from '../limits.ts';
import { firstLineOf, linesOf, withoutSpace, type Line } from '../text.ts';
import { parseGridLines } from './grid-lines.ts';

export function startsLikeRows(text: string): boolean {
  return /^[*.]+$/.test(cellsOf(firstLineOf(text)));
}

export function parseRows(text: string): Minefield {
  const rows: Line[] = [];
  for (const line of linesOf(text)) {
    if (rows.length === MAX_SIDE) {
      throw new FormatError(`Line ${line.number} is past the limit of ${MAX_SIDE} rows.`);
    }
    rows.push({ number: line.number, text: cellsOf(line.text) });
  }
  const grid = checkGrid({ width: rows[0]?.text.length ?? 0, height: rows.length }, 'The text');
  return parseGridLines(rows, grid, { mine: '*', safe: '.' });
}

export function makePlainRows(minefield: Minefield): string {
  return minefield.toRows().join('\n');
}

/** People space their cells out, and word processors turn three dots into one character. */
function cellsOf(line: string): string {
  return withoutSpace(line).replaceAll('…', '...');
}
