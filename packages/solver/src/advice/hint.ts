import { centreOf, type Cell, type VisibleBoard } from '@sappers/model';
import { cheapest, distance } from '../distance.ts';
import type { Proof } from '../logic/proof.ts';
import { Position } from '../position.ts';
import { easiestNear, easiestSafeCells, firstStepTo, type Explanation } from './explain.ts';
import { safestGuess, type Guess } from './guess.ts';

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
  return findHintFor(board, { near, reach: Infinity, usesFlags: true });
}

export interface Asker {
  /** Where they are looking. */
  readonly near: Cell;
  /** A wrong flag comes first only within this many cells of there. */
  readonly reach: number;
  /** If not, the mines on the way are taken as known, and the hint is a safe cell. */
  readonly usesFlags: boolean;
}

/** `findHint`, for a player of whom more is known. */
export function findHintFor(board: VisibleBoard, { near, reach, usesFlags }: Asker): Hint | null {
  const position = new Position(board);
  if (position.isUntouched) return { kind: 'start', cell: centreOf(board) };
  const isFlagged = ({ cell }: Proof): boolean => position.isFlagged(cell);
  const safe = easiestSafeCells(position);
  const wrongFlags = safe.filter(
    (one) => isFlagged(one) && distance(board, near, one.cell) <= reach,
  );
  const goal = easiestNear(position, wrongFlags, near) ?? easiestNear(position, safe, near);
  if (!goal) {
    const guess = safestGuess(position, near);
    return guess && { ...guess, kind: 'guess', exact: position.odds.exact };
  }

  const step = firstStepTo(
    position,
    goal,
    (proof) => proof.isMine && (!usesFlags || isFlagged(proof)),
  );
  const focus = cheapest(step.reason.numbers, (number) => distance(board, step.cell, number));
  const safeMove = isFlagged(step) ? 'unflag' : 'reveal';
  return { ...step, kind: 'proof', move: step.isMine ? 'flag' : safeMove, focus };
}
