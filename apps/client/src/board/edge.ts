import { cellAt, columnOf, fillNeighbours, isOpen, isRevealable, rowOf } from '@sappers/model';
import type { Cell, FaceOf, Grid } from '@sappers/model';

/**
 * The nearest other cell that is still to be decided and touches an open one. Failing that, the
 * nearest that is still to be decided at all, such as one walled in by flags.
 */
export function nearestEdge(board: Grid, faceOf: FaceOf, from: Cell): Cell | null {
  const { width, height } = board;
  const around = new Int32Array(8);
  const touchesOpen = (cell: Cell): boolean => {
    const count = fillNeighbours(board, cell, around);
    for (let index = 0; index < count; index++) {
      if (isOpen(faceOf(around[index] ?? cell))) return true;
    }
    return false;
  };
  const nearest = (accepts: (cell: Cell) => boolean): Cell | null => {
    let best = null;
    let least = Infinity;
    // Rows are tried outwards from the start, so that a near edge ends the search early.
    for (let dy = 0; Math.abs(dy) < height && dy * dy < least; dy = dy > 0 ? -dy : 1 - dy) {
      const y = rowOf(board, from) + dy;
      if (y < 0 || y >= height) continue;
      for (let x = 0; x < width; x++) {
        const cell = cellAt(board, x, y);
        const distance = (x - columnOf(board, from)) ** 2 + dy * dy;
        if (cell === from || distance >= least || !isRevealable(faceOf(cell))) continue;
        if (!accepts(cell)) continue;
        best = cell;
        least = distance;
      }
    }
    return best;
  };
  return nearest(touchesOpen) ?? nearest(() => true);
}
