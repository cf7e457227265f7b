// Works out what the symbols of a drawn board mean.
import { cellAt, makeCellName, Minefield, type BoardSize } from '@sappers/model';
import { FormatError, quote } from '../error.ts';
import { boardFile, type GameFile } from '../game-file.ts';
import { checkGrid, MAX_SIDE } from '../limits.ts';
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
    throw new FormatError(
      `The rows have ${rivals.slice(0, 2).map(quote).join(' and ')}, and either could be a mine. ` +
        HOW_TO_DRAW,
    );
  }
  const numbers = [...symbols].filter((symbol) => NUMBERS.has(symbol));
  const isOnesAndZeros = mines.length === 0 && numbers.join() === '1' && !symbols.has('?');
  return isOnesAndZeros ? ['1'] : mines;
}

function notesOnSymbols([symbol]: readonly string[], size: BoardSize | null): string[] {
  // A stated size has the count of mines, which checks the reading.
  if (symbol === undefined || PLAIN_MINES.has(symbol) || size) return [];
  return [`Each ${quote(symbol)} was read as a mine.`];
}

/** One of two ways to draw a safe cell may be something else, such as a rule or a bullet. */
function notesOnSafeSymbols(symbols: ReadonlySet<string>): string[] {
  const [one, other] = [...symbols]
    .filter((symbol) => symbol === '' || EMPTY.has(symbol))
    .map((symbol) => (symbol === '' ? 'a blank' : quote(symbol)));
  return one && other ? [`Both ${one} and ${other} were read as safe cells.`] : [];
}

/** Lines skipped between rows: double spacing, a stray blank line, or the gap between two boards. */
function notesOnGaps(rows: readonly Row[]): string[] {
  const follows = (y: number): boolean => (rows[y - 1]?.position ?? NaN) + 1 === rows[y]?.position;
  const runStarts = rows.flatMap((_, y) => (!follows(y) && follows(y + 1) ? [y] : []));
  const blankBefore = (y: number): number => (rows[y]?.number ?? 0) - 1;
  const [first, second] = runStarts;
  if (second !== undefined) {
    throw new FormatError(
      `Line ${blankBefore(second)} is blank, so this may be two boards. ` +
        'Give one board, with no blank line between its rows.',
    );
  }
  const gap = rows.findIndex((_, y) => y > 0 && !follows(y));
  if (first === undefined || gap < 0) return [];
  return [`Line ${blankBefore(gap)} is blank. The rows above and below it were read as one board.`];
}

/** A form that takes one line turns a paste's line breaks into spaces. */
function notesOnLoneRow([row, second]: readonly Row[]): string[] {
  if (!row || second || !/[^\s,;|]{2} +[^\s,;|]{2}/u.test(row.text)) return [];
  return [`Line ${row.number} has groups of cells, which were read as one row.`];
}

/** Blanks that may not have been meant as they were read. */
function notesOnBlanks(rows: readonly Row[]): string[] {
  if (rows.some(({ text }) => text.includes('\ufffd'))) {
    return ["Some bytes in the rows aren't UTF-8, and were read as spaces."];
  }
  // A spreadsheet may add empty rows and columns of its own.
  const isBlank = (cell: string | undefined): boolean => cell === '';
  const edges = [
    ...(rows.at(-1)?.cells.every(isBlank) ? ['row'] : []),
    ...(rows.every(({ cells }) => isBlank(cells.at(-1))) ? ['column'] : []),
  ];
  return edges.map((edge) => `The last ${edge} is all blank, and was read as safe cells.`);
}

function checkNoneHidden(rows: readonly Row[]): void {
  for (const { number, cells } of rows) {
    const hidden = cells.find((cell) => HIDDEN.has(cell));
    if (hidden === undefined) continue;
    throw new FormatError(
      `Line ${number} has ${quote(hidden)}, a hidden cell. A board has to show every mine.`,
    );
  }
}

function minefieldOf(rows: readonly Row[], mineSymbols: readonly string[]): Minefield {
  const width = rows[0]?.cells.length ?? 0;
  const wide = rows.find(({ cells }) => cells.length > MAX_SIDE);
  if (wide) throw new FormatError(`Line ${wide.number} is past the limit of ${MAX_SIDE} cells.`);
  const grid = checkGrid({ width, height: rows.length }, 'The text');
  const mined = new Uint8Array(width * rows.length);
  for (const [y, { number, cells }] of rows.entries()) {
    if (cells.length !== width) {
      throw new FormatError(
        `Line ${number} has ${cells.length} cells, but the board is ${width} wide. ${HOW_TO_DRAW}`,
      );
    }
    cells.forEach((cell, x) => (mined[y * width + x] = mineSymbols.includes(cell) ? 1 : 0));
  }
  return new Minefield(grid, mined);
}

/** If every cell is a mine, spaces were probably meant as safe cells, unless the rows are alike. */
function notesOnSpaces(rows: readonly Row[]): string[] {
  const spaced = rows.find(({ text }) => /\s/.test(text));
  if (!spaced) return [];
  if (rows.every(({ text }) => text.trimEnd() === spaced.text.trimEnd())) {
    return ['Spaces were not read as cells, so every cell is a mine.'];
  }
  throw new FormatError(
    `Line ${spaced.number} has only mines and spaces, and a space may or may not be a cell. ${HOW_TO_DRAW}`,
  );
}

function checkSides(sides: readonly number[], { width, height }: Minefield): void {
  const [stated, drawn] = [sides.join('x'), `${width}x${height}`];
  if (stated === drawn || stated === `${height}x${width}`) return;
  throw new FormatError(`The size says ${stated}, but the rows make ${drawn}.`);
}

function checkSize({ width, height, mines }: BoardSize, minefield: Minefield): void {
  if (width !== minefield.width || height !== minefield.height) {
    throw new FormatError(
      `The size says ${width}x${height}, but the rows make ${minefield.width}x${minefield.height}.`,
    );
  }
  if (mines === minefield.mines) return;
  throw new FormatError(
    `The size says ${mines} mines, but the rows show ${minefield.mines}. ` +
      'A board has to show every mine.',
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
      );
    }
  }
}
