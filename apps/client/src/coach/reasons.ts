import { makeCellName, neighbours, type Cell, type VisibleBoard } from '@sappers/model';
import type { Explanation } from '@sappers/solver';
import type { Highlight } from '../board/scene.ts';
import { coach } from '../strings/coach.ts';

const MOST_NUMBERS_NAMED = 3;

/** Such as "the 2 at C7 and the 1 at D7". */
export function numbersIn(board: VisibleBoard, cells: readonly Cell[]): string {
  if (cells.length > MOST_NUMBERS_NAMED) return coach.numbersAround;
  return coach.list(
    cells.map((cell) => coach.number(board.cells[cell] ?? 0, makeCellName(board, cell))),
  );
}

/** Why a cell is safe or a mine, in one sentence. */
export function reasonFor(board: VisibleBoard, proof: Explanation): string {
  const { isMine, reason, candidates } = proof;
  const text = coach.reasons;
  const first = numbersIn(board, reason.numbers.slice(0, 1));
  switch (reason.kind) {
    case 'number':
      return isMine ? text.tight(first, candidates.length) : text.full(first);
    case 'pair': {
      const [more = 0, fewer = 0] = reason.numbers.map((number) =>
        stillNeeded(board, proof, number),
      );
      const second = numbersIn(board, reason.numbers.slice(1));
      return isMine
        ? text.pairMine(first, more, second, fewer)
        : text.pairSafe(first, second, fewer);
    }
    case 'count':
      return isMine ? text.countMine : text.countSafe;
    case 'cases':
      return text.cases(numbersIn(board, reason.numbers));
    case 'cases-and-count':
      return text.casesAndCount;
  }
}

function stillNeeded(board: VisibleBoard, { knownMines }: Explanation, number: Cell): number {
  const known = neighbours(board, number).filter((cell) => knownMines.includes(cell));
  return (board.cells[number] ?? 0) - known.length;
}

export function marked(cells: readonly Cell[], highlight: Highlight): [Cell, Highlight][] {
  return cells.map((cell) => [cell, highlight]);
}

/** A proof's numbers. Those of a pair each share an outline with their hidden cells. */
export function markedNumbers({ reason }: Explanation): [Cell, Highlight][] {
  if (reason.kind !== 'pair') return marked(reason.numbers, 'look');
  return reason.numbers.map((cell, index) => [cell, index === 0 ? 'first' : 'second']);
}

/** The highlights for a proof: its numbers, the known mines that it uses, and the proven cell. */
export function picture(proof: Explanation): [Cell, Highlight][] {
  const { knownMines, cell, isMine } = proof;
  return [...markedNumbers(proof), ...marked(knownMines, 'mine'), [cell, isMine ? 'mine' : 'safe']];
}
