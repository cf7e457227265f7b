// Takes off what is made of cells' symbols, but is no part of the board.
import { quote } from '../error.ts';
import { note, type Note } from '../reasons.ts';
import { trim } from '../text.ts';
import type { Block, Row } from './block.ts';
import { EMPTY, MINES, NUMBERS } from './symbols.ts';

/** Such as `4x3` or `3 4 10`. */
export const SIDES = /^(\d{1,9}) ?([x ]) ?(\d{1,9})(?: \d+)?$/i;
/** A list's bullet, before a row that has no spaces of its own. */
const BULLET = /^([-*]) +\S{2,}$/;

export interface TrimmedGrid {
  readonly rows: readonly Row[];
  /** The sides that a line above the rows gives, in either order. */
  readonly sides: readonly number[] | null;
  readonly notes: readonly Note[];
}

export function trimGrid(block: Block): TrimmedGrid {
  const notes: Note[] = [];
  const sides = sidesAbove(block.rows);
  const ruled = block.rows.slice(sides ? 1 : 0);
  const rows = withoutBullets(withoutRules(ruled, block, notes), notes);
  if (uses(rows, (cell) => EMPTY.has(cell))) {
    return { rows: withoutSpareTabs(withoutPadding(rows), notes), sides, notes };
  }
  const hasHeader = block.hasHeader || (ruled[1] !== rows[1] && isTableRow(ruled[1]));
  const [first] = rows;
  if (!first || !hasHeader || first.cells.some(isFilled)) return { rows, sides, notes };
  const message = `Line ${first.number} was read as a table's empty header, and not as a row.`;
  notes.push(note(message, { code: 'read-as-header', line: first.number }));
  return { rows: rows.slice(1), sides, notes };
}

const isFilled = (cell: string): boolean => cell !== '';
const isDash = (cell: string): boolean => cell === '-';
const isDashes = ({ cells }: Row): boolean => cells.every(isDash);
const isTableRow = (row: Row | undefined): boolean => row?.text.includes('|') ?? false;
const uses = (rows: readonly Row[], isWanted: (cell: string) => boolean): boolean =>
  rows.some(({ cells }) => cells.some(isWanted));
const isRectangle = (rows: readonly Row[]): boolean =>
  rows.every(({ cells }) => cells.length === rows[0]?.cells.length);

/** A size is also a row of numbers, with x for a mine, if the other rows are drawn that way. */
function sidesAbove([first, ...rest]: readonly Row[]): number[] | null {
  const [, one, between, other] = SIDES.exec(trim(first?.text ?? '')) ?? [];
  const width = rest[0]?.cells.length;
  if (between === undefined || width === undefined) return null;
  const sides = [Number(one), Number(other)];
  const isAsWide = first?.cells.length === width;
  const showsNumbers = uses(rest, (cell) => NUMBERS.has(cell));
  if (between === ' ') {
    const fits = sides.includes(width) && sides.includes(rest.length);
    return fits && !(isAsWide && showsNumbers) ? sides : null;
  }
  const hasOtherMine = uses(rest, (cell) => MINES.has(cell) && cell !== 'x');
  return !isAsWide || hasOtherMine || !showsNumbers ? sides : null;
}

/** Dashes above, below or in a table are a rule, if the other rows draw safe cells differently. */
function withoutRules(rows: readonly Row[], { before }: Block, notes: Note[]): readonly Row[] {
  const others = rows.filter((row) => !isDashes(row));
  const hasDash = uses(others, isDash);
  if (hasDash || !uses(others, (cell) => cell === '' || EMPTY.has(cell))) {
    const mayBeRule = (row: Row, y: number): boolean =>
      !hasDash || (y === 1 && isTableRow(row)) || (y === 0 && before?.number === row.number - 1);
    const doubted = rows.find((row, y) => isDashes(row) && mayBeRule(row, y));
    if (doubted) {
      const message = `Line ${doubted.number} was read as safe cells, and not as a rule.`;
      notes.push(note(message, { code: 'read-as-safe-row', line: doubted.number }));
    }
    return rows;
  }
  const [top = 0, bottom = 0] = [others[0]?.position, others.at(-1)?.position];
  const kept: Row[] = [];
  for (const [y, row] of rows.entries()) {
    const isOutside = row.position < top || row.position > bottom;
    if (isDashes(row) && (isOutside || isTableRow(row))) continue;
    kept.push(y === kept.length ? row : { ...row, position: row.position - (y - kept.length) });
  }
  return kept;
}

function withoutBullets(rows: readonly Row[], notes: Note[]): readonly Row[] {
  const bullets = new Set(rows.map(({ text }) => BULLET.exec(trim(text))?.[1]));
  const [bullet] = bullets;
  if (bullet === undefined || bullets.size > 1) return rows;
  if (rows.some(({ cells }) => cells.length < 3)) return rows;
  const message = `The ${quote(bullet)} that begins each line was read as a bullet, and not as a cell.`;
  notes.push(note(message, { code: 'read-as-bullet', text: bullet }));
  return rows.map((row) => ({ ...row, text: trim(row.text).slice(2), cells: row.cells.slice(1) }));
}

/** Where safe cells have a symbol, blank rows and edge columns are a spreadsheet's padding. */
function withoutPadding(found: readonly Row[]): Row[] {
  const rows = found.filter(({ cells }) => cells.some(isFilled));
  const start = Math.min(...rows.map(({ cells }) => cells.findIndex(isFilled)));
  const end = Math.max(...rows.map(({ cells }) => cells.findLastIndex(isFilled))) + 1;
  return rows.map((row) => ({ ...row, cells: row.cells.slice(start, end) }));
}

/** Where safe cells have a symbol, tabs may only indent and align. */
function withoutSpareTabs(rows: readonly Row[], notes: Note[]): readonly Row[] {
  const hasSpareTab = ({ text, cells }: Row): boolean => text.includes('\t') && cells.includes('');
  if (!rows.some(hasSpareTab)) return rows;
  const packed = rows.map((row) =>
    hasSpareTab(row) ? { ...row, cells: row.cells.filter(isFilled) } : row,
  );
  if (!isRectangle(packed)) return rows;
  if (isRectangle(rows)) {
    const message = 'Extra tabs were read as spacing, and not as blank cells.';
    notes.push(note(message, { code: 'tabs-as-spacing' }));
  }
  return packed;
}
