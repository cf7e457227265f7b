// Finds the lines of a drawn board among other text.
import { columnName } from '@sappers/model';
import { FormatError } from '../error.ts';
import { MAX_SIDE } from '../limits.ts';
import { allLinesOf, trim, type Line } from '../text.ts';
import type { Block, Row } from './block.ts';
import { cellsOf } from './cells.ts';
import { FENCE, withoutFences } from './fences.ts';
import { checkFirstLine, checkNeighbours } from './neighbours.ts';
import { isSymbol, MINES } from './symbols.ts';
import { SIDES, trimGrid, type TrimmedGrid } from './trim-grid.ts';

/** The borders of a table, such as `+---+` or `|---|---|`. */
const BORDER = /^[-=+|: \t]+$/;
/** Two columns of a Markdown rule. With one dash to a column, it may be a row of safe cells. */
const TABLE_RULE = /(?:--|:-|-:) *\| *[-:]/;
const COLUMN_LETTERS = /^[,;|\s]*a[,;|\s]+b(?:[,;|\s]|$)/i;
/** A fence, or what is between the rows of an array on one line. */
const BREAK = /```|\][ ,]{0,9}\[/g;

/** The one grid in the text, or null if it has none. */
export function findGrid(text: string): TrimmedGrid | null {
  const blocks = blocksIn(text);
  // A lone "..." or "3" is more likely part of the text than a board.
  const grids = blocks.filter(
    ({ rows, isFenced }) => isFenced || rows.length > 1 || rows.some(hasMine),
  );
  const [block, second] = grids.length > 0 ? grids : blocks;
  if (!block) {
    checkFirstLine(withoutFences(text));
    return null;
  }
  const grid = trimGrid(block);
  const notes = checkNeighbours(grid.rows, block);
  if (second && grids.length > 1) {
    throw new FormatError(
      `There is more than one board here: line ${block.rows[0]?.number ?? 1} begins one, and ` +
        `line ${second.rows[0]?.number ?? 1} another. Give one board.`,
      { code: 'second-board', line: second.rows[0]?.number ?? 1 },
    );
  }
  const isAmidText = block.before !== null || block.after !== null;
  if (block.rows.length === 1 && isAmidText) return null;
  return { ...grid, notes: [...notes, ...grid.notes] };
}

function blocksIn(text: string): Block[] {
  const blocks: Block[] = [];
  let block: Block | null = null;
  let before: Line | null = null;
  /** Set while the lines are under column letters. */
  let columns: number | null = null;
  let isFenced = false;
  let [filledRows, blankRows, borders] = [0, 0, 0];
  for (const line of piecesOf(text)) {
    if (line.text === FENCE) {
      // A size belongs to the board in the fence below it.
      if (block?.rows.length !== 1 || !SIDES.test(trim(block.rows[0]?.text ?? ''))) block = null;
      before = null;
      isFenced = !isFenced;
      continue;
    }
    if (trim(line.text) === '' && !line.text.includes('\t')) continue;
    if (isBorder(line.text, columns !== null && !block)) {
      if (block?.rows.length === 1 && !/[+=]/.test(line.text)) block.hasHeader = true;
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
      throw new FormatError(`Line ${line.number} is past the limit of ${MAX_SIDE} rows.`, {
        code: 'too-many-rows',
        line: line.number,
        most: MAX_SIDE,
      });
    }
    if (!block)
      blocks.push((block = { rows: [], before, after: null, isFenced, hasHeader: false }));
    // Each further row on a line stands as if on the next one.
    if (block.rows.at(-1)?.number === line.number) borders--;
    block.rows.push({ ...line, cells, position: line.number - borders });
  }
  return blocks.filter(({ rows }) => rows.some(({ cells }) => cells.some((cell) => cell !== '')));
}

/** The lines, cut around each fence and between the rows of an array. */
function* piecesOf(whole: string): Generator<Line, undefined> {
  for (const line of allLinesOf(whole)) {
    const { number, text } = line;
    if (!text.includes(FENCE) && !text.includes(']')) {
      yield line;
      continue;
    }
    // In `[*][.][.]`, brackets are around cells and not rows.
    const hasRows = text.includes('[[') || cellsOf(text.slice(0, text.indexOf(']'))).length > 1;
    let start = 0;
    for (const { 0: mark, index } of text.matchAll(BREAK)) {
      if (mark !== FENCE && !hasRows) continue;
      yield { number, text: text.slice(start, index) };
      if (mark === FENCE) yield { number, text: FENCE };
      start = index + mark.length;
    }
    yield { number, text: text.slice(start) };
  }
}

function isBorder(line: string, isUnderLetters: boolean): boolean {
  if (!BORDER.test(line)) return false;
  const start = line.slice(0, 80);
  return /[+=]/.test(start) || TABLE_RULE.test(start) || (isUnderLetters && /- *\| *-/.test(start));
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
