import type { Cell } from '../grid.ts';
import type { Face } from '../visible.ts';
import type { Seat } from './numbers.ts';
import type { Audience, Side } from './sides.ts';

export interface CellsChange {
  readonly type: 'cells';
  readonly audience: Audience;
  readonly board: Side;
  readonly by: Seat;
  readonly cells: readonly Cell[];
  /** The new face of each of `cells`. */
  readonly faces: ArrayLike<Face>;
}

/** What an action did, for whoever keeps the players informed. */
export type Change =
  | CellsChange
  | { readonly type: 'progress'; readonly seat: Seat; readonly isOnlyScore?: boolean }
  /** The clock or the mode's state changed. */
  | { readonly type: 'status' }
  /** The phase changed, and with it what each viewer may see. */
  | { readonly type: 'phase' };
