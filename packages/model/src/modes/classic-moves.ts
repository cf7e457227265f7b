import type { Reveal } from '../board.ts';
import type { Cell } from '../grid.ts';
import type { Move, RuleRefusal } from '../round/moves.ts';
import type { Seat } from '../round/numbers.ts';
import type { RoundContext } from '../round/context.ts';
import { FLAG, QUESTION } from '../visible.ts';
import { isStaleChord, targetsOf } from './targets.ts';

/** Plays a move on a board that carries its own marks. A mark reveals nothing. */
export function playClassic(context: RoundContext, seat: Seat, move: Move): Reveal | RuleRefusal {
  const { board } = context.boardOf(seat);
  switch (move.type) {
    case 'bomb':
      return 'not-in-this-mode';
    case 'mark': {
      const marked = board.mark(move.cell, move.mark);
      if (marked === 'no-flags-left') return marked;
      if (marked === 'changed') context.publishCells(seat, [move.cell]);
      return { opened: [], hit: [] };
    }
    case 'reveal':
    case 'chord': {
      if (isStaleChord(board, board.faceOf, move)) return 'flags-changed';
      const targets = targetsOf(board, board.faceOf, move);
      const isFirst = board.opened === 0 && targets.length > 0;
      const start = isFirst ? (context.layout?.start ?? null) : null;
      return context.open(seat, start === null ? targets : [start]);
    }
  }
}

/** Opens the fixed start on this seat's board, and says how many cells that opened. */
export function openStart(context: RoundContext, seat: Seat, by = seat): number {
  const start = context.layout?.start ?? null;
  return start === null ? 0 : context.open(seat, [start], by).opened.length;
}

/** Takes this seat's marks off a board that carries its own. */
export function clearMarks(context: RoundContext, seat: Seat): void {
  const { board, owners } = context.boardOf(seat);
  const cleared: Cell[] = [];
  board.cells.forEach((face, cell) => {
    if (owners[cell] === seat && (face === FLAG || face === QUESTION)) cleared.push(cell);
  });
  for (const cell of cleared) board.mark(cell, 'none');
  context.publishCells(seat, cleared);
}
