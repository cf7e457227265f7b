// Works out what the symbols of a drawn board mean.
import { cellAt, makeCellName, Minefield, type BoardSize } from '@sappers/model';
import { FormatError, quote } from '../error.ts';
import { boardFile, type GameFile } from '../game-file.ts';
import { checkGrid, MAX_SIDE } from '../limits.ts';
import { note, type Note } from '../reasons.ts';
import type { Row } from './block.ts';
import { findGrid } from './find-grid.ts';
import { EMPTY, HIDDEN, HOW_TO_DRAW, MINES, NUMBERS, PLAIN_MINES } from './symbols.ts';

/** The line that Sappers prints above a board. */
const SIZE_LINE = /^[ \t`]*(\d{1,9})x(\d{1,9})\/(\d{1,9})[ \t]*$/m;
/** In a board that Sappers printed: a mine, a mine that was hit, and a flag. */
const PRINTED_MINES = ['*', 'x', 'f'];

/** Reads the grid in a text. Null if there is none. */
export function parseGrid(text: string): GameFile | null {
  const found = findGrid(text);
  if (!found) return null;
  const { rows, sides } = found;
  const symbols = new Set(rows.flatMap(({ cells }) => [...new Set(cells)]));
  const size = statedSize(text);
  const mineSymbols =
    size && hasSeveralMineSymbols(symbols) ? PRINTED_MINES : mineSymbolsOf(symbols);
  // Digits with no mine among them may be hex.
  if (mineSymbols.length === 0 && [...symbols].every((symbol) => /^\d$/.test(symbol))) return null;
  if (rows.length === 1 && !mineSymbols.includes('*') && !symbols.has('.')) return null;

  const notes = [
    ...found.notes,
    ...notesOnSymbols(mineSymbols, size),
    ...notesOnSafeSymbols(symbols),
    ...notesOnGaps(rows),
    ...notesOnLoneRow(rows),
    ...notesOnBlanks(rows),
  ];
  if (!size) checkNoneHidden(rows);
  const minefield = minefieldOf(rows, mineSymbols);
  if (minefield.mines === rows.length * minefield.width) notes.push(...notesOnSpaces(rows));
  if (sides) checkSides(sides, minefield);
  if (size) checkSize(size, minefield);
  const showsNumbers = !mineSymbols.includes('1') && [...symbols].some((s) => NUMBERS.has(s));
  if (showsNumbers) checkNumbers(rows, minefield);
  return boardFile('rows', { minefield, start: null }, notes);
}

function statedSize(text: string): BoardSize | null {
  const [, width, height, mines] = SIZE_LINE.exec(text) ?? [];
  return mines ? { width: Number(width), height: Number(height), mines: Number(mines) } : null;
}

function hasSeveralMineSymbols(symbols: ReadonlySet<string>): boolean {
  return [...symbols].filter((symbol) => MINES.has(symbol)).length > 1;
}

function mineSymbolsOf(symbols: ReadonlySet<string>): string[] {
  const mines = [...symbols].filter((symbol) => MINES.has(symbol));
  // With no usual mine, one of two symbols for a safe cell was probably meant as the mine.
  const rivals = mines.length > 0 ? mines : [...symbols].filter((symbol) => EMPTY.has(symbol));
  if (rivals.length > 1 && !rivals.every((symbol) => PLAIN_MINES.has(symbol))) {
    const [one = '', other = ''] = rivals;
    throw new FormatError(
      `The rows have ${quote(one)} and ${quote(other)}, and either could be a mine. ` + HOW_TO_DRAW,
      { code: 'two-mine-symbols', one, other },
    );
  }
  const numbers = [...symbols].filter((symbol) => NUMBERS.has(symbol));
  const isOnesAndZeros = mines.length === 0 && numbers.join() === '1' && !symbols.has('?');
  return isOnesAndZeros ? ['1'] : mines;
}

function notesOnSymbols([symbol]: readonly string[], size: BoardSize | null): Note[] {
  // A stated size has the count of mines, which checks the reading.
  if (symbol === undefined || PLAIN_MINES.has(symbol) || size) return [];
  return [
    note(`Each ${quote(symbol)} was read as a mine.`, { code: 'read-as-mine', text: symbol }),
  ];
}

/** One of two ways to draw a safe cell may be something else, such as a rule or a bullet. */
function notesOnSafeSymbols(symbols: ReadonlySet<string>): Note[] {
  const [one, other] = [...symbols].filter((symbol) => symbol === '' || EMPTY.has(symbol));
  if (one === undefined || other === undefined) return [];
  const named = (symbol: string): string => (symbol === '' ? 'a blank' : quote(symbol));
  const message = `Both ${named(one)} and ${named(other)} were read as safe cells.`;
  return [note(message, { code: 'read-as-safe', one: one || ' ', other: other || ' ' })];
}

/** Lines skipped between rows: double spacing, a stray blank line, or the gap between two boards. */
function notesOnGaps(rows: readonly Row[]): Note[] {
  const follows = (y: number): boolean => (rows[y - 1]?.position ?? NaN) + 1 === rows[y]?.position;
  const runStarts = rows.flatMap((_, y) => (!follows(y) && follows(y + 1) ? [y] : []));
  const blankBefore = (y: number): number => (rows[y]?.number ?? 0) - 1;
  const [first, second] = runStarts;
  if (second !== undefined) {
    throw new FormatError(
      `Line ${blankBefore(second)} is blank, so this may be two boards. ` +
        'Give one board, with no blank line between its rows.',
      { code: 'blank-line', line: blankBefore(second) },
    );
  }
  const gap = rows.findIndex((_, y) => y > 0 && !follows(y));
  if (first === undefined || gap < 0) return [];
  const line = blankBefore(gap);
  const message = `Line ${line} is blank. The rows above and below it were read as one board.`;
  return [note(message, { code: 'read-as-one-board', line })];
}

/** A form that takes one line turns a paste's line breaks into spaces. */
function notesOnLoneRow([row, second]: readonly Row[]): Note[] {
  if (!row || second || !/[^\s,;|]{2} +[^\s,;|]{2}/u.test(row.text)) return [];
  const message = `Line ${row.number} has groups of cells, which were read as one row.`;
  return [note(message, { code: 'read-as-one-row', line: row.number })];
}

/** Blanks that may not have been meant as they were read. */
function notesOnBlanks(rows: readonly Row[]): Note[] {
  if (rows.some(({ text }) => text.includes('\ufffd'))) {
    const message = "Some bytes in the rows aren't UTF-8, and were read as spaces.";
    return [note(message, { code: 'bytes-as-spaces' })];
  }
  // A spreadsheet may add empty rows and columns of its own.
  const isBlank = (cell: string | undefined): boolean => cell === '';
  const edges = [
    ...(rows.at(-1)?.cells.every(isBlank) ? ['row' as const] : []),
    ...(rows.every(({ cells }) => isBlank(cells.at(-1))) ? ['column' as const] : []),
  ];
  return edges.map((edge) =>
    note(`The last ${edge} is all blank, and was read as safe cells.`, {
      code: `blank-last-${edge}`,
    }),
  );
}

function checkNoneHidden(rows: readonly Row[]): void {
  for (const { number, cells } of rows) {
    const hidden = cells.find((cell) => HIDDEN.has(cell));
    if (hidden === undefined) continue;
    throw new FormatError(
      `Line ${number} has ${quote(hidden)}, a hidden cell. A board has to show every mine.`,
      { code: 'hidden-cell', line: number, text: hidden },
    );
  }
}

function minefieldOf(rows: readonly Row[], mineSymbols: readonly string[]): Minefield {
  const width = rows[0]?.cells.length ?? 0;
  const wide = rows.find(({ cells }) => cells.length > MAX_SIDE);
  if (wide)
    throw new FormatError(`Line ${wide.number} is past the limit of ${MAX_SIDE} cells.`, {
      code: 'too-many-cells',
      line: wide.number,
      most: MAX_SIDE,
    });
  const grid = checkGrid({ width, height: rows.length }, 'The text');
  const mined = new Uint8Array(width * rows.length);
  for (const [y, { number, cells }] of rows.entries()) {
    if (cells.length !== width) {
      throw new FormatError(
        `Line ${number} has ${cells.length} cells, but the board is ${width} wide. ${HOW_TO_DRAW}`,
        { code: 'row-length', line: number, cells: cells.length, width },
      );
    }
    cells.forEach((cell, x) => (mined[y * width + x] = mineSymbols.includes(cell) ? 1 : 0));
  }
  return new Minefield(grid, mined);
}

/** If every cell is a mine, spaces were probably meant as safe cells, unless the rows are alike. */
function notesOnSpaces(rows: readonly Row[]): Note[] {
  const spaced = rows.find(({ text }) => /\s/.test(text));
  if (!spaced) return [];
  if (rows.every(({ text }) => text.trimEnd() === spaced.text.trimEnd())) {
    return [
      note('Spaces were not read as cells, so every cell is a mine.', { code: 'only-mines' }),
    ];
  }
  throw new FormatError(
    `Line ${spaced.number} has only mines and spaces, and a space may or may not be a cell. ${HOW_TO_DRAW}`,
    { code: 'unclear-spaces', line: spaced.number },
  );
}

function checkSides(sides: readonly number[], { width, height }: Minefield): void {
  const [stated, drawn] = [sides.join('x'), `${width}x${height}`];
  if (stated !== drawn && stated !== `${height}x${width}`) throw wrongSize(stated, drawn);
}

function wrongSize(stated: string, found: string): FormatError {
  const message = `The size says ${stated}, but the rows make ${found}.`;
  return new FormatError(message, { code: 'wrong-size', stated, found });
}

function checkSize({ width, height, mines }: BoardSize, minefield: Minefield): void {
  const [stated, drawn] = [`${width}x${height}`, `${minefield.width}x${minefield.height}`];
  if (stated !== drawn) throw wrongSize(stated, drawn);
  if (mines === minefield.mines) return;
  throw new FormatError(
    `The size says ${mines} mines, but the rows show ${minefield.mines}. ` +
      'A board has to show every mine.',
    { code: 'wrong-mine-count', stated: mines, found: minefield.mines },
  );
}

function checkNumbers(rows: readonly Row[], minefield: Minefield): void {
  for (const [y, { number, cells }] of rows.entries()) {
    for (const [x, shown] of cells.entries()) {
      const cell = cellAt(minefield, x, y);
      const count = minefield.numberAt(cell);
      if ((shown !== '0' && !NUMBERS.has(shown)) || Number(shown) === count) continue;
      throw new FormatError(
        `Line ${number} shows ${shown} at ${makeCellName(minefield, cell)}, but the mines drawn ` +
          `around it make ${count}. A board has to show every mine, and nothing else as one.`,
        {
          code: 'wrong-number',
          line: number,
          cell: makeCellName(minefield, cell),
          shown: Number(shown),
          mines: count,
        },
      );
    }
  }
}
