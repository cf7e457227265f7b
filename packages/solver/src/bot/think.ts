import type { Cell, VisibleBoard } from '@sappers/model';
import { easiestSafeCells } from '../advice/explain.ts';
import { safestGuess } from '../advice/guess.ts';
import { Position } from '../position.ts';
import { planHunt, type HuntTurn } from './hunt.ts';
import { planTowards, type Plan } from './plan.ts';

/** It can be sent to a worker as it is, and so can the answer. */
export interface Question {
  readonly board: VisibleBoard;
  readonly near: Cell;
  readonly mayFlag: boolean;
  /** Null unless the mode is Hunt. */
  readonly hunt: HuntTurn | null;
}

/** The best move on the whole board. Null if there is none left. */
export function think({ board, near, mayFlag, hunt }: Question): Plan | null {
  const position = new Position(board);
  if (hunt) return planHunt(position, near, hunt);
  return (
    planTowards(position, easiestSafeCells(position), near, mayFlag) ?? planGuess(position, near)
  );
}

function planGuess(position: Position, near: Cell): Plan | null {
  const cell = safestGuess(position, near)?.cell;
  if (cell === undefined) return null;
  if (position.isFlagged(cell)) {
    return { move: { type: 'mark', cell, mark: 'none' }, basis: 'guess', confusable: [] };
  }
  const confusable = position.knowledge.undecidedNeighbours(cell);
  return { move: { type: 'reveal', cell }, basis: 'guess', confusable };
}
