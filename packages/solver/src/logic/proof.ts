import type { Cell } from '@sappers/model';

export interface Reason {
  /**
   * - `number`: one number has all its mines, or needs all its hidden neighbours.
   * - `pair`: the first number needs so many more mines than the second that the cells which only
   *   it touches are mines, and those which only the second touches are safe.
   * - `count`: no mine is left, or nothing but mines.
   * - `cases`: every way to satisfy these numbers agrees on the cell.
   * - `cases-and-count`: every way that also fits the mine count agrees on it.
   */
  readonly kind: 'number' | 'pair' | 'count' | 'cases' | 'cases-and-count';
  readonly numbers: readonly Cell[];
}

/** A proof may lean on those that come before it. */
export interface Proof {
  readonly cell: Cell;
  readonly isMine: boolean;
  readonly reason: Reason;
}

/** Told of each cell as it is proven. It must settle the cell. */
export type Conclude = (cell: Cell, isMine: boolean, reason: Reason) => void;
