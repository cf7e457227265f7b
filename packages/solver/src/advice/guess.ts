import type { Cell } from '@sappers/model';
import { cheapest, distance } from '../distance.ts';
import { sizeOf } from '../logic/ring.ts';
import type { Position } from '../position.ts';

export interface Guess {
  readonly cell: Cell;
  /** The chance that the cell is a mine. */
  readonly risk: number;
}

// Tie-breakers between equal risks, the strongest first.
const PER_FLAG = 1e-7;
const PER_NEIGHBOUR = 1e-8;
const PER_STEP = 1e-12;

export function* undecidedCells({ knowledge, board }: Position): Generator<Cell> {
  for (let cell = 0; cell < board.cells.length; cell++) {
    if (knowledge.isUndecided(cell)) yield cell;
  }
}

/** Of equally safe cells, one with few undecided neighbours is the likeliest to lead on. */
export function safestGuess(position: Position, near: Cell): Guess | null {
  const risks = position.risks();
  const cell = cheapest(
    undecidedCells(position),
    (candidate) =>
      (risks[candidate] ?? 1) +
      Number(position.isFlagged(candidate)) * PER_FLAG +
      sizeOf(position.knowledge.undecidedRing(candidate)) * PER_NEIGHBOUR +
      distance(position.board, near, candidate) * PER_STEP,
  );
  return cell === null ? null : { cell, risk: risks[cell] ?? 1 };
}
