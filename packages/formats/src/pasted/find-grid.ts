// Finds the lines of a drawn board among other text.
import { columnName } from '@sappers/model';
import { FormatError, quote } from '../error.ts';
import { MAX_SIDE } from '../limits.ts';
import { allLinesOf, linesOf, trim, type Line } from '../text.ts';
import { cellsOf, hasWord } from './cells.ts';
import { HOW_TO_DRAW, isSymbol, MINES } from './symbols.ts';

export interface Row extends Line {
  readonly cells: readonly string[];
  /** Its line's number if borders are not counted. Rows that follow each other differ by one. */
  readonly position: number;
}

/** Rows with no other text between them, though there may be blank lines. */
interface Block {
  readonly rows: Row[];
  /** The lines of other text before and after it. */
  readonly before: Line | null;
  after: Line | null;
}

/** The borders of a table, such as `+---+` or `|---|---|`. */
const BORDER = /^[-=+|: ]+$/;
const COLUMN_LETTERS = /^[,;|\s]*a[,;|\s]+b(?:[,;|\s]|$)/i;

/** The rows of the one grid in the text, or null if it has none. */
export function findGrid(text: string): Row[] | null {
  const blocks = blocksIn(text);
  // A lone "..." or "3" is more likely part of the text than a board.
  const grids = blocks.filter(({ rows }) => rows.length > 1 || rows.some(hasMine));
  const [grid, second] = grids.length > 0 ? grids : blocks;
  if (!grid) {
    checkFirstLine(text);
    return null;
  }
  checkNeighbours(grid);
  if (second && grids.length > 1) {
    throw new FormatError(
      `There is more than one board here: line ${grid.rows[0]?.number ?? 1} begins one, and ` +
        `line ${second.rows[0]?.number ?? 1} another. Give one board.`,
    );
  }
  const isAmidText = grid.before !== null || grid.after !== null;
  return grid.rows.length === 1 && isAmidText ? null : withoutSizeLine(grid.rows);
}

function blocksIn(text: string): Block[] {
  const blocks: Block[] = [];
  let block: Block | null = null;
  let before: Line | null = null;
  /** Set while the lines are under column letters. */
  let columns: number | null = null;
  let [filledRows, blankRows, borders] = [0, 0, 0];
  for (const line of allLinesOf(text)) {
    if (trim(line.text) === '' && !line.text.includes('\t')) continue;
    if (isBorder(line.text)) {
      borders++;
      continue;
    }
    const cells = cellsOf(columns === null ? line.text : withoutLabel(line, columns, block));
    if (cells.length === 0) continue;
    if (!cells.every((cell) => cell === '' || isSymbol(cell))) {
      if (block) block.after = line;
      block = null;
      columns = columnsIn(line.text);
      before = columns === null ? line : null;
      continue;
    }
    // A line of bare separators may be a row of safe cells, or only padding.
    const isBlank = cells.every((cell) => cell === '');
    if (isBlank && (++blankRows > MAX_SIDE || cells.length < 2)) continue;
    if (!isBlank && ++filledRows > MAX_SIDE) {
      throw new FormatError(`Line ${line.number} is past the limit of ${MAX_SIDE} rows.`);
    }
    if (!block) blocks.push((block = { rows: [], before, after: null }));
    block.rows.push({ ...line, cells, position: line.number - borders });
  }
  return blocks.filter(({ rows }) => rows.some(({ cells }) => cells.some((cell) => cell !== '')));
}

function isBorder(line: string): boolean {
  return BORDER.test(line) && /[+=]|\|[ :]?-{3,}[ :]?\|.*\|/.test(line.slice(0, 80));
}

/** How many columns a line of letters such as `A B C` heads, or null if it is no such line. */
function columnsIn(line: string): number | null {
  if (!COLUMN_LETTERS.test(line)) return null;
  const letters = fieldsOf(line.toUpperCase());
  return letters.every((letter, x) => letter === columnName(x)) ? letters.length : null;
}

const fieldsOf = (line: string): string[] => line.split(/[,;|\s]+/, MAX_SIDE + 3).filter(Boolean);

/** Under column letters, each row may stand behind its number. */
function withoutLabel({ text }: Line, columns: number, block: Block | null): string {
  const label = new RegExp(`^[ |]*${(block?.rows.length ?? 0) + 1} *[\\t,;| ]`);
  const rest = text.replace(label, text.trimStart().startsWith('|') ? '|' : '');
  return cellsOf(rest).length === columns ? rest : text;
}

const hasMine = ({ cells }: Row): boolean => cells.some((cell) => MINES.has(cell));

/** A damaged row must not pass for other text, or the rest would read as a smaller board. */
function checkNeighbours({ rows, before, after }: Block): void {
  const [first, last] = [rows[0], rows.at(-1)];
  const width = first?.cells.length ?? 0;
  const used = new Set(['*', ...rows.flatMap(({ cells }) => [...new Set(cells)])]);
  for (const line of [before, after]) {
    if (!line) continue;
    const cells = cellsOf(line.text);
    const fitting = cells.filter((cell) => used.has(cell) || cell === '.').length;
    const touches = line.number + 1 === first?.number || line.number - 1 === last?.number;
    const isRowLike =
      (fitting >= cells.length / 2 && fitting >= width / 2) ||
      (touches && cells.length === width && !hasWord(line.text));
    if (isRowLike) throw strayCell(line, cells);
    const ends = [cells.slice(0, width), cells.slice(-width)];
    if (touches && rows.length > 1 && ends.some((end) => isRowOf(end, width, used))) {
      throw new FormatError(
        `Line ${line.number} seems to have a row of the board beside other text. ` +
          'Give the row a line of its own, or leave a blank line after the text.',
      );
    }
  }
}

/** With an unknown symbol in every row, no line is a row. Say so if the first one is nearly one. */
function checkFirstLine(text: string): void {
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
  );
}

function isRowOf(cells: readonly string[], width: number, used: ReadonlySet<string>): boolean {
  return cells.length === width && cells.every((cell) => used.has(cell));
}

/** A first line such as `4x3` or `3 4 10` is made of symbols too, but agrees with the rest. */
function withoutSizeLine(rows: Row[]): Row[] {
  const [first, second] = rows;
  if (!first || !second || first.cells.length === second.cells.length) return rows;
  const sides = /^(\d+) ?[x ] ?(\d+)(?: \d+)?$/i.exec(trim(first.text))?.slice(1).map(Number) ?? [];
  const fits = sides.includes(second.cells.length) && sides.includes(rows.length - 1);
  return fits ? rows.slice(1) : rows;
}
