import { cellAt, makeCellName, type Minefield } from '@sappers/model';
import { FormatError } from '../error.ts';
import { checkGrid } from '../limits.ts';
import { linesOf, type Line } from '../text.ts';
import { makeGridLines, parseGridLines, takeRows } from './grid-lines.ts';

/** U+FFFD is what a Windows code page's × decodes to. */
const HEADER = /^(\d{1,9})\s*[x×\ufffd]\s*(\d{1,9})\s*[x×\ufffd]\s*(\d{1,9})$/i;

/** A pasted board may have a line or two of other text above it. */
const LINES_BEFORE_HEADER = 3;

export function isMineFile(text: string): boolean {
  return takeHeader(linesOf(text)) !== null;
}

function takeHeader(lines: Iterator<Line, undefined>): Line | null {
  for (let skipped = 0; skipped <= LINES_BEFORE_HEADER; skipped++) {
    const line = lines.next().value;
    if (line && HEADER.test(line.text)) return line;
  }
  return null;
}

/** The format stores a position, which is a board only if it shows where every mine is. */
export function parseMineFile(text: string): Minefield {
  const lines = linesOf(text);
  const header = takeHeader(lines);
  const place = `Line ${header?.number ?? 1}`;
  const [, width, height, mines] = HEADER.exec(header?.text ?? '') ?? [];
  const grid = checkGrid({ width: Number(width), height: Number(height) }, place);
  const rows = takeRows(lines, grid);
  const minefield = parseGridLines(rows, grid, { mine: 'mf?', safe: 'h012345678' });
  if (minefield.mines !== Number(mines)) {
    throw new FormatError(
      `${place} says ${Number(mines)} mines, but the rows mark ${minefield.mines}. ` +
        "This is a position that doesn't say where all the mines are, so it is no board.",
      { code: 'wrong-mine-count', stated: Number(mines), found: minefield.mines },
    );
  }
  checkNumbers(rows, minefield);
  checkRest(lines, minefield);
  return minefield;
}

export function makeMineFile(minefield: Minefield): string {
  const { width, height, mines } = minefield;
  return [`${width}x${height}x${mines}`, ...makeGridLines(minefield, 'm', 'h')].join('\n');
}

/** Programs sign the file below the rows, but more cells or another board are no signature. */
function checkRest(lines: Iterable<Line>, { width, height }: Minefield): void {
  for (const { number, text } of lines) {
    if (HEADER.test(text)) {
      throw new FormatError(
        `There is more than one board here: line ${number} begins another. Give one board.`,
        { code: 'second-board', line: number },
      );
    }
    if (text.length === width && /^[mf?h0-8]+$/i.test(text)) {
      throw new FormatError(`Line ${number} is a row too many for a board ${height} high.`, {
        code: 'extra-row',
        line: number,
      });
    }
  }
}

function checkNumbers(rows: readonly Line[], minefield: Minefield): void {
  for (const [y, row] of rows.entries()) {
    for (const { 0: digit, index: x } of row.text.matchAll(/\d/g)) {
      const cell = cellAt(minefield, x, y);
      if (minefield.numberAt(cell) === Number(digit)) continue;
      throw new FormatError(
        `Line ${row.number} shows ${digit} at ${makeCellName(minefield, cell)}, but marks ` +
          `${minefield.numberAt(cell)} mines around it. A flag is wrong, so this is no board.`,
        {
          code: 'wrong-number',
          line: row.number,
          cell: makeCellName(minefield, cell),
          shown: Number(digit),
          mines: minefield.numberAt(cell),
        },
      );
    }
  }
}
