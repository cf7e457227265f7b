import { HIDDEN, isShut, type Cell } from '@sappers/model';
import type { Scene } from './scene.ts';

/** Sees that an opened cell is heard, animated and spoken once: when it is first drawn. */
export class FreshCells {
  #drawnEarly: ReadonlyMap<Cell, unknown> = new Map();

  /** The pending numbers that were not there at the last call. */
  pendingIn({ board, pendingNumbers }: Scene): Cell[] {
    const before = this.#drawnEarly;
    this.#drawnEarly = pendingNumbers;
    return [...pendingNumbers.keys()].filter(
      (cell) => !before.has(cell) && isShut(board.cells[cell] ?? HIDDEN),
    );
  }

  /** Those of the cells that the server has changed which weren't drawn before its answer. */
  among(cells: ArrayLike<Cell>): ArrayLike<Cell> {
    if (this.#drawnEarly.size === 0) return cells;
    return Array.from(cells).filter((cell) => !this.#drawnEarly.has(cell));
  }
}
