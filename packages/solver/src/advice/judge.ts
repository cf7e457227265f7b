import { isShut, type Cell, type VisibleBoard } from '@sappers/model';
import type { Proof } from '../logic/proof.ts';
import { Position } from '../position.ts';
import { easiestNear, firstStepTo, safeAmong, type Explanation } from './explain.ts';
import { safestGuess, type Guess } from './guess.ts';

interface RiskTaken {
  /** The chance that the cell was a mine. */
  readonly risk: number;
  /** If false, the risks are estimates, and a proof may have been missed. */
  readonly exact: boolean;
}

/** What could be known of a cell before it was revealed. */
export type Judgement =
  /** It was the first reveal. */
  | { readonly kind: 'start' }
  | { readonly kind: 'proven-safe'; readonly proof: Explanation }
  | {
      readonly kind: 'proven-mine';
      readonly proof: Explanation;
      readonly safeMove: Explanation | null;
    }
  | (RiskTaken & { readonly kind: 'needless-guess'; readonly safeMove: Explanation })
  | (RiskTaken & { readonly kind: 'forced-guess'; readonly safest: Guess });

/** Judges a reveal from the board as it stood just before. Null if the cell was not hidden. */
export function judgeReveal(board: VisibleBoard, cell: Cell): Judgement | null {
  return isShut(board.cells[cell] ?? 0) ? judge(new Position(board), cell) : null;
}

export function judge(position: Position, cell: Cell): Judgement {
  if (position.isUntouched) return { kind: 'start' };
  const proven =
    position.settled.get(cell) ?? position.odds.proofs.find((proof) => proof.cell === cell);
  const proof = proven && firstStepTo(position, proven, () => true);
  if (proof && !proof.isMine) return { kind: 'proven-safe', proof };

  const safeMove = safeMoveNear(position, cell);
  if (proof) return { kind: 'proven-mine', proof, safeMove };
  const risk = position.risks()[cell] ?? 0;
  const { exact } = position.odds;
  if (safeMove) return { kind: 'needless-guess', risk, exact, safeMove };
  return {
    kind: 'forced-guess',
    risk,
    exact,
    safest: safestGuess(position, cell) ?? { cell, risk },
  };
}

function safeMoveNear(position: Position, cell: Cell): Explanation | null {
  const goal =
    easiestNear(position, safeAmong(position.settled.values()), cell) ??
    easiestNear(position, safeAmong(position.odds.proofs), cell);
  return goal && firstStepTo(position, goal, ({ isMine }: Proof) => isMine);
}
