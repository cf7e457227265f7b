import { fillNeighbours, HIDDEN, isOpen, isRevealable } from '@sappers/model';
import type { Cell, VisibleBoard } from '@sappers/model';

/**
 * The nearest other cell that is still to be decided and touches an open one. Failing that, the
 * nearest that is still to be decided at all, such as one walled in by flags.
 */
export function nearestEdge(board: VisibleBoard, from: Cell): Cell | null {
  const { width, cells } = board;
  const around = new Int32Array(8);
  const touchesOpen = (cell: Cell): boolean => {
    const count = fillNeighbours(board, cell, around);
    for (let index = 0; index < count; index++) {
      if (isOpen(cells[around[index] ?? cell] ?? HIDDEN)) return true;
    }
    return false;
  };
  const nearest = (accepts: (cell: Cell) => boolean): Cell | null => {
    let best = null;
    let least = Infinity;
    for (let cell = 0; cell < cells.length; cell++) {
      if (cell === from || !isRevealable(cells[cell] ?? 0)) continue;
      const dx = (cell % width) - (from % width);
      const dy = Math.floor(cell / width) - Math.floor(from / width);
      if (dx * dx + dy * dy >= least || !accepts(cell)) continue;
      best = cell;
      least = dx * dx + dy * dy;
    }
    return best;
  };
  return nearest(touchesOpen) ?? nearest(() => true);
}
