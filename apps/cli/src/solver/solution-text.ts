import {
  columnName,
  FACE_SYMBOLS,
  HIDDEN,
  isShut,
  makeCellName,
  makeSizeText,
  type Cell,
  type VisibleBoard,
} from '@sappers/model';
import { findHint, percentOf, type Proof, type Solution } from '@sappers/solver';

const MOST_LISTED = 10;
const CELL_WIDTH = 3;
export const LEGEND = 'S is safe, M is a mine, and a percentage is the chance of a mine.';

/** The board with its odds in place of the hidden cells, and then what to do next. */
export function makeSolutionText(board: VisibleBoard, solution: Solution): string {
  return [
    makeSizeText(board),
    ...gridLines(board, solution.probabilities),
    LEGEND,
    ...(solution.exact
      ? []
      : ['The position is too large to count, so the percentages are estimates.']),
    ...adviceLines(board, solution.proofs),
  ].join('\n');
}

function gridLines(board: VisibleBoard, risks: Float64Array): string[] {
  const columns = Array.from({ length: board.width }, (_, x) => x);
  const line = (label: string, items: string[]): string =>
    [
      label.padStart(String(board.height).length),
      ...items.map((item) => item.padStart(CELL_WIDTH)),
    ].join(' ');
  const textOf = (cell: Cell): string => {
    const face = board.cells[cell] ?? HIDDEN;
    const risk = risks[cell] ?? 0;
    if (!isShut(face)) return FACE_SYMBOLS.charAt(face);
    if (risk === 0) return 'S';
    return risk === 1 ? 'M' : `${percentOf(risk)}%`;
  };
  const rows = Array.from({ length: board.height }, (_, y) =>
    line(
      String(y + 1),
      columns.map((x) => textOf(y * board.width + x)),
    ),
  );
  return [line('', columns.map(columnName)), ...rows];
}

function adviceLines(board: VisibleBoard, proofs: readonly Proof[]): string[] {
  const safe = proofs.filter(({ isMine }) => !isMine);
  if (safe.length === 0) {
    const hint = findHint(board);
    if (hint?.kind !== 'guess') return [];
    const guess = `${makeCellName(board, hint.cell)}, at ${percentOf(hint.risk)}%`;
    return [`No cell is proven safe. The safest guess is ${guess}.`];
  }
  const lines = safe
    .slice(0, MOST_LISTED)
    .map((proof) => `${makeCellName(board, proof.cell)} is safe: ${because(board, proof)}.`);
  return safe.length > MOST_LISTED ? [...lines, `And ${safe.length - MOST_LISTED} more.`] : lines;
}

function because(board: VisibleBoard, { reason: { kind, numbers } }: Proof): string {
  const named = (cell: Cell = 0): string =>
    `the ${board.cells[cell] ?? 0} at ${makeCellName(board, cell)}`;
  const [first, second] = numbers;
  switch (kind) {
    case 'number':
      return `${named(first)} has all its mines`;
    case 'pair':
      return `${named(second)} has all its mines among the cells that it shares with ${named(first)}`;
    case 'count':
      return 'every mine is accounted for';
    case 'cases':
      return `no way to satisfy the ${numbers.length} numbers linked to it puts a mine there`;
    case 'cases-and-count':
      return 'no way to satisfy the numbers and the mine count puts a mine there';
  }
}
