import { FLAG, HIDDEN, isShut, MINE, NOBODY } from '@sappers/model';
import type { Cell, Face, Seat, Team, VisibleBoard } from '@sappers/model';
import type { Ownership } from './ownership.ts';

export interface BoardView extends VisibleBoard {
  /** The seat that last changed each cell. */
  readonly owners?: Uint16Array;
}

/** `first` and `second` are two numbers that are compared. Their hidden neighbours are framed. */
export type Highlight = 'look' | 'first' | 'second' | 'safe' | 'mine' | 'wrong';

/** All that the board is told. It is drawn by the painter and put into words for screen readers. */
export interface Scene {
  readonly board: BoardView;
  readonly pendingMarks: ReadonlyMap<Cell, Face>;
  readonly pendingNumbers: ReadonlyMap<Cell, Face>;
  readonly pendingReveals: ReadonlySet<Cell>;
  readonly start: Cell | null;
  readonly won: boolean;
  readonly seat: Seat;
  readonly nameOf: (seat: Seat) => string;
  readonly ownership: Ownership;
  /** In a crowd, the only players whose colours are shown. */
  readonly coloured: ReadonlySet<Seat> | null;
  readonly teams?: ReadonlyMap<Seat, Team>;
  readonly cursors: ReadonlyMap<Seat, Cell>;
  readonly highlights: ReadonlyMap<Cell, Highlight>;
  readonly probabilities: ArrayLike<number> | null;
}

/** A cell's face, with the player's unanswered moves laid over it. */
export function faceIn(scene: Scene, cell: Cell): Face {
  const face = scene.board.cells[cell] ?? HIDDEN;
  if (scene.won && (isShut(face) || face === MINE)) return FLAG;
  if (!isShut(face)) return face;
  return scene.pendingNumbers.get(cell) ?? scene.pendingMarks.get(cell) ?? face;
}

/** The seat that a cell is shown to belong to, if any. */
export function ownerIn(scene: Scene, cell: Cell): Seat {
  const face = scene.board.cells[cell] ?? HIDDEN;
  if (isShut(face) && scene.pendingNumbers.has(cell)) {
    return scene.ownership === 'cells' ? scene.seat : NOBODY;
  }
  if (scene.ownership === 'none' || face === HIDDEN || face === MINE) return NOBODY;
  if (face < HIDDEN && scene.ownership !== 'cells') return NOBODY;
  if (isShut(face) && scene.pendingMarks.has(cell)) return NOBODY;
  return scene.board.owners?.[cell] ?? NOBODY;
}

export const isColoured = (scene: Scene, seat: Seat): boolean => scene.coloured?.has(seat) ?? true;
