import type { VisibleBoard } from '@sappers/model';
import type { Proof } from './logic/proof.ts';
import { Position } from './position.ts';

export interface Solution {
  /** The hidden cells that are provably safe or mined, the easiest first. */
  readonly proofs: readonly Proof[];
  /** Every cell's chance of a mine. It is exactly 0 or 1 only where that is certain. */
  readonly probabilities: Float64Array;
  /** If false, the other figures are estimates, and more cells may be provable. */
  readonly exact: boolean;
}

/** All that follows from a board. Throws an `ImpossiblePosition` if no layout fits it. */
export function solve(board: VisibleBoard): Solution {
  const position = new Position(board);
  const { proofs, exact } = position.odds;
  return {
    proofs: [...position.settled.values(), ...proofs],
    probabilities: position.risks(),
    exact,
  };
}
