import {
  cellAt,
  columnOf,
  HIDDEN,
  isOpen,
  rowOf,
  type Cell,
  type Move,
  type VisibleBoard,
} from '@sappers/model';
import { safeAmong } from '../advice/explain.ts';
import { BLANK, Position } from '../position.ts';
import { planTowards, type Plan } from './plan.ts';

/** How many cells `planNearby` looks at in each direction. */
const REACH = 8;

/** A move that the rules give close to `near`, if any. It costs the same on a board of any size. */
export function planNearby(board: VisibleBoard, near: Cell, mayFlag: boolean): Plan | null {
  const [x, y] = [columnOf(board, near), rowOf(board, near)];
  const left = Math.max(x - REACH, 0);
  const top = Math.max(y - REACH, 0);
  const width = Math.min(x + REACH + 1, board.width) - left;
  const height = Math.min(y + REACH + 1, board.height) - top;
  const window = { width, height, mines: 0, cells: new Uint8Array(width * height) };
  const onBoard = (cell: Cell): Cell =>
    cellAt(board, left + columnOf(window, cell), top + rowOf(window, cell));

  // A number on the window's edge has neighbours outside it, so it is left out of the reasoning.
  const isCut = (at: number, middle: number, side: number): boolean =>
    Math.abs(at - middle) === REACH && at > 0 && at < side - 1;
  for (let row = top, cell = 0; row < top + height; row++) {
    for (let column = left; column < left + width; column++, cell++) {
      const face = board.cells[cellAt(board, column, row)] ?? HIDDEN;
      const onCut = isCut(column, x, board.width) || isCut(row, y, board.height);
      window.cells[cell] = onCut && isOpen(face) ? BLANK : face;
    }
  }

  const position = new Position(window, false);
  const safe = safeAmong(position.settled.values());
  const plan = planTowards(position, safe, cellAt(window, x - left, y - top), mayFlag);
  if (!plan) return null;
  return { ...plan, move: moved(plan.move, onBoard), confusable: plan.confusable.map(onBoard) };
}

function moved(move: Move, to: (cell: Cell) => Cell): Move {
  const cell = to(move.cell);
  return move.type === 'chord' ? { ...move, cell, flags: move.flags.map(to) } : { ...move, cell };
}
