import {
  cellCount,
  FLAG,
  HIDDEN,
  HIT,
  isOpen,
  isShut,
  makeSizeText,
  MINE,
  WRONG_FLAG,
  type Cell,
  type Face,
  type VisibleBoard,
} from '@sappers/model';
import { Knowledge } from './logic/knowledge.ts';
import type { Conclude, Proof } from './logic/proof.ts';
import { applyRules } from './logic/rules.ts';
import type { Odds } from './odds/odds.ts';
import { findOdds } from './odds/find-odds.ts';

/** A safe cell whose number is unknown. A wrong flag means just that, so its face is reused. */
export const BLANK: Face = WRONG_FLAG;

const showsMine = (face: Face): boolean => face === HIT || face === MINE;

/** What a board shows, before any reasoning. Flags and question marks count as hidden. */
function readBoard(board: VisibleBoard, knowsCount: boolean): Knowledge {
  const { cells } = board;
  if (cells.length !== cellCount(board) || !Number.isInteger(board.mines)) {
    throw new RangeError(`${makeSizeText(board)} with ${cells.length} cells is no board.`);
  }
  const knowledge = new Knowledge(board, knowsCount);
  for (let cell = 0; cell < cells.length; cell++) {
    const face = cells[cell] ?? HIDDEN;
    if (!isShut(face) && !showsMine(face)) knowledge.settle(cell, false);
  }
  for (let cell = 0; cell < cells.length; cell++) {
    const face = cells[cell] ?? HIDDEN;
    if (isOpen(face)) knowledge.setNeed(cell, face);
  }
  for (let cell = 0; cell < cells.length; cell++) {
    if (showsMine(cells[cell] ?? HIDDEN)) knowledge.settle(cell, true);
  }
  return knowledge;
}

/** A visible board with all that the rules prove. The costlier odds are found when asked for. */
export class Position {
  readonly board: VisibleBoard;
  readonly knowledge: Knowledge;
  /** The cells that are settled, in the order of their proofs. */
  readonly settled = new Map<Cell, Proof>();
  #odds: Odds | null = null;

  /** Throws an `ImpossiblePosition`, as may `odds`, if no layout fits. */
  constructor(board: VisibleBoard, knowsCount = true) {
    this.board = board;
    this.knowledge = readBoard(board, knowsCount);
    applyRules(this.knowledge, this.#conclude);
  }

  get odds(): Odds {
    return (this.#odds ??= findOdds(this.knowledge));
  }

  /** Nothing is open, so the next reveal is the first. */
  get isUntouched(): boolean {
    return this.board.cells.every(isShut);
  }

  faceOf(cell: Cell): Face {
    return this.board.cells[cell] ?? HIDDEN;
  }

  isFlagged(cell: Cell): boolean {
    return this.faceOf(cell) === FLAG;
  }

  /** Every cell's chance of a mine. */
  risks(): Float64Array {
    const { knowledge, odds } = this;
    const risks = new Float64Array(this.board.cells.length);
    for (let cell = 0; cell < risks.length; cell++) {
      risks[cell] = knowledge.isUndecided(cell) ? odds.elsewhere : Number(knowledge.isMine(cell));
    }
    for (const { cells, risk } of odds.groups) for (const cell of cells) risks[cell] = risk;
    return risks;
  }

  /** Settles cells that a case analysis proved, and follows the rules on from there. */
  buildOn(proofs: readonly Proof[]): void {
    if (proofs.length === 0) return;
    for (const { cell, isMine, reason } of proofs) this.#conclude(cell, isMine, reason);
    applyRules(this.knowledge, this.#conclude);
    this.#odds = null;
  }

  readonly #conclude: Conclude = (cell, isMine, reason) => {
    this.knowledge.settle(cell, isMine);
    this.settled.set(cell, { cell, isMine, reason });
  };
}
