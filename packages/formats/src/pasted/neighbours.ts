// A damaged row must not pass for other text, or the rest would read as a smaller board.
import { excerpt, FormatError, quote } from '../error.ts';
import { MAX_SIDE } from '../limits.ts';
import { note, type Note } from '../reasons.ts';
import { linesOf, trim, type Line } from '../text.ts';
import { cellsOf, hasWord } from './cells.ts';
import type { Block, Row } from './block.ts';
import { HOW_TO_DRAW, isSymbol, MINES } from './symbols.ts';

const SIZE = /^\d+ ?[x×] ?\d+(?:\/\d+)?$/i;

/** Refuses the lines around a grid if they may hold one of its rows. Returns any notes. */
export function checkNeighbours(rows: readonly Row[], { before, after }: Block): Note[] {
  const [first, second] = rows;
  if (!first) return [];
  const width = first.cells.length;
  const used = new Set(rows.flatMap(({ cells }) => [...new Set(cells)]));
  // The only mines may be in the row that is missing.
  const mines = [...used].some((cell) => MINES.has(cell)) ? ['*'] : MINES;
  const possible = new Set([...used, ...mines, '.']);
  const spacing = Math.max((second?.number ?? 0) - first.number, 1);
  const notes: Note[] = [];
  for (const line of [before, after]) {
    if (!line || SIZE.test(trim(line.text))) continue;
    const cells = cellsOf(line.text);
    if (line === before && used.has('') && isTitle(cells)) {
      const message = `Line ${line.number} was read as a title, and line ${first.number} as row 1.`;
      notes.push(note(message, { code: 'read-as-title', line: line.number }));
      continue;
    }
    const distance =
      line === before ? first.number - line.number : line.number - (rows.at(-1)?.number ?? 0);
    const fitting = cells.filter((cell) => used.has(cell) || cell === '*' || cell === '.').length;
    const isRowLike =
      (fitting >= cells.length / 2 && fitting >= width / 2) ||
      (distance <= 1 && cells.length === width && !hasWord(line.text));
    if (isRowLike) throw strayCell(line, cells);
    const isRow = (end: readonly string[]): boolean =>
      end.length === width &&
      end.every((cell) => possible.has(cell)) &&
      (distance <= spacing || (end.includes('*') && end.includes('.')));
    if (second && endsOf(line, width).some(isRow)) {
      throw new FormatError(
        `Line ${line.number} seems to have a row of the board beside other text. ` +
          'Give the row a line of its own, or put the board in a code fence.',
        { code: 'row-beside-text', line: line.number },
      );
    }
  }
  return notes;
}

/** A spreadsheet's row with words in one cell, and nothing in the others. */
function isTitle(cells: readonly string[]): boolean {
  const filled = cells.filter((cell) => cell !== '');
  return cells.length > 1 && filled.length === 1 && filled.every(hasWord);
}

/** A line's first and last cells, with its separators and without them. */
function endsOf({ text }: Line, width: number): string[][] {
  const ends = [text.slice(0, MAX_SIDE), text.slice(-MAX_SIDE)];
  const readings = [text, ...ends.map((end) => end.replace(/[\t,;|]/g, ' '))].map(cellsOf);
  return readings.flatMap((cells) => [cells.slice(0, width), cells.slice(-width)]);
}

/** With an unknown symbol in every row, no line is a row. Say so if the first one is nearly one. */
export function checkFirstLine(text: string): void {
  const line = linesOf(text).next().value;
  const cells = cellsOf(line?.text ?? '');
  const plain = cells.filter((cell) => cell === '*' || cell === '.').length;
  if (line && plain >= 2 && plain >= cells.length / 2) throw strayCell(line, cells);
}

function strayCell({ number }: Line, cells: readonly string[]): FormatError {
  const stray = cells.findIndex((cell) => cell !== '' && !isSymbol(cell));
  return new FormatError(
    `Line ${number} looks like a row of the board, but has ${quote(cells[stray] ?? '')} ` +
      `at cell ${stray + 1}. ${HOW_TO_DRAW}`,
    { code: 'stray-cell', line: number, cell: stray + 1, text: excerpt(cells[stray] ?? '') },
  );
}
