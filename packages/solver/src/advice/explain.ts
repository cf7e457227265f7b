import { isShut, type Cell } from '@sappers/model';
import { cheapest, distance } from '../distance.ts';
import type { Knowledge } from '../logic/knowledge.ts';
import type { Proof, Reason } from '../logic/proof.ts';
import { LayoutCounts } from '../odds/layout-counts.ts';
import { isCertain } from '../odds/odds.ts';
import type { Position } from '../position.ts';

/** A proof with the cells that a person must see to follow it. */
export interface Explanation extends Proof {
  /** The mines beside the reason's numbers that it takes as known. */
  readonly knownMines: readonly Cell[];
  /** The hidden cells beside them that it takes as safe, having been proven so before. */
  readonly knownSafe: readonly Cell[];
  /** The hidden cells beside those numbers that it reasons about. */
  readonly candidates: readonly Cell[];
}

/** A penalty for each kind of reason, in cells of distance: an easy proof beats a nearer one. */
const DETOUR = { number: 0, pair: 8, count: 8, cases: 30, 'cases-and-count': 60 } as const;
/** A case analysis is narrowed down from at most this many numbers. */
const MOST_NUMBERS = 32;
const STEPS_PER_TRY = 5000;

export function safeAmong(proofs: Iterable<Proof>): Proof[] {
  return [...proofs].filter(({ isMine }) => !isMine);
}

/** The safe cells that the rules prove, or, if there are none, those that a case analysis does. */
export function easiestSafeCells(position: Position): Proof[] {
  // A flag is never trusted, but one that can be proven needs no explaining.
  if (safeAmong(position.settled.values()).length === 0) {
    position.buildOn(
      position.odds.proofs.filter((one) => one.isMine && position.isFlagged(one.cell)),
    );
  }
  const byRules = safeAmong(position.settled.values());
  return byRules.length > 0 ? byRules : safeAmong(position.odds.proofs);
}

export function easiestNear(position: Position, proofs: Iterable<Proof>, near: Cell): Proof | null {
  const effortOf = ({ cell, reason }: Proof): number =>
    distance(position.board, near, cell) + DETOUR[reason.kind];
  return cheapest(proofs, effortOf);
}

/**
 * The step on the way to `goal` that the player can take now: one that leans only on the board
 * and on proofs that `isGiven`.
 */
export function firstStepTo(
  position: Position,
  goal: Proof,
  isGiven: (proof: Proof) => boolean,
): Explanation {
  const order = new Map(Array.from(position.settled.keys(), (cell, index) => [cell, index]));
  const rankOf = ({ cell }: Proof): number => order.get(cell) ?? Infinity;
  const premisesOf = (proof: Proof): Proof[] =>
    relevantTo(position, proof.reason).filter(
      (other) => other.reason !== proof.reason && rankOf(other) < rankOf(proof),
    );

  let step = narrowed(position, goal);
  for (;;) {
    const premises = premisesOf(step);
    const missing = cheapest(
      premises.filter((premise) => !isGiven(premise)),
      rankOf,
    );
    if (!missing) return explain(position, step, premises);
    step = missing;
  }
}

function relevantTo({ settled, knowledge }: Position, { kind, numbers }: Reason): Proof[] {
  if (kind === 'count' || kind === 'cases-and-count') return [...settled.values()];
  return cellsBeside(knowledge, numbers).flatMap((cell) => settled.get(cell) ?? []);
}

function cellsBeside(knowledge: Knowledge, numbers: readonly Cell[]): Cell[] {
  const cells = new Set(numbers.flatMap((number) => knowledge.neighbours(number)));
  return [...cells].sort((a, b) => a - b);
}

function explain(position: Position, proof: Proof, premises: readonly Proof[]): Explanation {
  const given = new Set(premises.map(({ cell }) => cell));
  const isCandidate = (cell: Cell): boolean => isShut(position.faceOf(cell)) && !given.has(cell);
  const beside = cellsBeside(position.knowledge, proof.reason.numbers);
  return {
    ...proof,
    knownMines: beside.filter((cell) => position.knowledge.isMine(cell) && !isCandidate(cell)),
    knownSafe: beside.filter((cell) => given.has(cell) && !position.knowledge.isMine(cell)),
    candidates: beside.filter(isCandidate),
  };
}

/** A case analysis covers a whole part. This drops the numbers that the proof can do without. */
function narrowed({ knowledge, board }: Position, proof: Proof): Proof {
  const { cell, reason } = proof;
  if (reason.kind !== 'cases') return proof;
  const proves = (numbers: readonly Cell[]): boolean => {
    const groups = LayoutCounts.of(knowledge, numbers, { left: STEPS_PER_TRY })?.risks() ?? [];
    return groups.some(({ cells, risk }) => isCertain(risk) && cells.includes(cell));
  };

  let numbers = reason.numbers
    .toSorted((a, b) => distance(board, cell, a) - distance(board, cell, b))
    .slice(0, MOST_NUMBERS);
  if (!proves(numbers)) return proof;
  for (const number of numbers.toReversed()) {
    const others = numbers.filter((other) => other !== number);
    if (proves(others)) numbers = others;
  }
  return { ...proof, reason: { kind: 'cases', numbers } };
}
