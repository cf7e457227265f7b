import { makeCellName, neighbours, type Cell, type VisibleBoard } from '@sappers/model';
import type { Explanation } from '@sappers/solver';
import type { Highlight } from '../board/scene.ts';
import { coach, type Clue } from '../strings/coach.ts';

export const clueAt = (board: VisibleBoard, cell: Cell): Clue => ({
  number: board.cells[cell] ?? 0,
  cell: makeCellName(board, cell),
});

/** Why a cell is safe or a mine, in one sentence. */
export function reasonFor(board: VisibleBoard, proof: Explanation): string {
  const { isMine, reason, candidates } = proof;
  const text = coach.reasons;
  const first = clueAt(board, reason.numbers[0] ?? 0);
  switch (reason.kind) {
    case 'number':
      return isMine ? text.tight(first, candidates.length) : text.full(first);
    case 'pair': {
      const [more = 0, fewer = 0] = reason.numbers.map((number) =>
        stillNeeded(board, proof, number),
      );
      const second = clueAt(board, reason.numbers[1] ?? 0);
      return isMine
        ? text.pairMine(first, more, second, fewer)
        : text.pairSafe(first, second, fewer);
    }
    case 'count':
      return isMine ? text.countMine : text.countSafe;
    case 'cases':
      return text.cases(reason.numbers.map((cell) => clueAt(board, cell)));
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
