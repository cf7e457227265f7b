import { centreOf, FLAG, type Cell, type VisibleBoard } from '@sappers/model';
import { cheapest, distance } from '../distance.ts';
import type { Proof } from '../logic/proof.ts';
import { Position } from '../position.ts';
import { easiestNear, firstStepTo, type Explanation } from './explain.ts';
import { likeliestMine, safestGuess, type Guess } from './guess.ts';

export type Hint =
  /** Nothing is open yet, and the first reveal is safe. */
  | { readonly kind: 'start'; readonly cell: Cell }
  | (Explanation & {
      readonly kind: 'proof';
      /** `unflag` is for a flag on a safe cell. */
      readonly move: 'reveal' | 'flag' | 'unflag';
      /** The number to look at first, or null for the mine counter. */
      readonly focus: Cell | null;
    })
  | (Guess & { readonly kind: 'guess'; readonly exact: boolean });

/**
 * The next step towards the easiest safe cell around `near`: that cell, or a mine to flag on the
 * way. If no cell is provably safe, the safest guess. Null if no safe cell is left.
 */
export function findHint(board: VisibleBoard, near: Cell = centreOf(board)): Hint | null {
  const position = new Position(board);
  if (position.isUntouched) return { kind: 'start', cell: centreOf(board) };
  const isFlagged = ({ cell }: Proof): boolean => position.faceOf(cell) === FLAG;
  const isFlaggedMine = (proof: Proof): boolean => proof.isMine && isFlagged(proof);

  // A flag is never trusted, but one that can be proven needs no explaining.
  if (safeAmong(position.settled.values()).length === 0) {
    position.buildOn(position.odds.proofs.filter(isFlaggedMine));
  }
  const byRules = safeAmong(position.settled.values());
  const safe = byRules.length > 0 ? byRules : safeAmong(position.odds.proofs);
  const goal =
    easiestNear(position, safe.filter(isFlagged), near) ?? easiestNear(position, safe, near);
  if (!goal) return guessHint(position, safestGuess(position, near));

  const step = firstStepTo(position, goal, isFlaggedMine);
  if (step.isMine) return proofHint(board, step, 'flag');
  return proofHint(board, step, isFlagged(step) ? 'unflag' : 'reveal');
}

/** For Hunt, where mines score: a provable mine, or else the likeliest. */
export function findHuntHint(board: VisibleBoard, near: Cell = centreOf(board)): Hint | null {
  const position = new Position(board);
  const minesAmong = (proofs: Iterable<Proof>): Proof[] => [...proofs].filter((one) => one.isMine);
  const goal =
    easiestNear(position, minesAmong(position.settled.values()), near) ??
    easiestNear(position, minesAmong(position.odds.proofs), near);
  if (!goal) return guessHint(position, likeliestMine(position, near));
  return proofHint(
    board,
    firstStepTo(position, goal, ({ isMine }) => !isMine),
    'reveal',
  );
}

export function safeAmong(proofs: Iterable<Proof>): Proof[] {
  return [...proofs].filter(({ isMine }) => !isMine);
}

function proofHint(
  board: VisibleBoard,
  step: Explanation,
  move: 'reveal' | 'flag' | 'unflag',
): Hint {
  const focus = cheapest(step.reason.numbers, (number) => distance(board, step.cell, number));
  return { ...step, kind: 'proof', move, focus };
}

function guessHint(position: Position, guess: Guess | null): Hint | null {
  return guess && { ...guess, kind: 'guess', exact: position.odds.exact };
}
