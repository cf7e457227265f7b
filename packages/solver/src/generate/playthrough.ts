import type { BoardSize, Cell } from '@sappers/model';
import { Knowledge } from '../logic/knowledge.ts';
import { withoutFirst } from '../logic/ring.ts';
import { applyRules } from '../logic/rules.ts';
import { findOdds } from '../odds/find-odds.ts';

/** Far less than a hint may spend, so that a hint can always retrace a board's solution. */
const CASE_STEPS = 20_000;
const CELLS_PER_REPORT = 8192;

/** Plays layouts from one start by proof alone. The mines are read only to show numbers. */
export class Playthrough {
  readonly knowledge: Knowledge;
  readonly start: Cell;
  /** A byte per cell, 1 for a mine. */
  mined: Uint8Array = new Uint8Array();
  /** How many times the rules were stuck and a case analysis found a safe cell. */
  caseAnalyses = 0;
  readonly #onProgress: () => void;

  constructor(size: BoardSize, start: Cell, onProgress: () => void) {
    this.start = start;
    this.#onProgress = onProgress;
    this.knowledge = new Knowledge(size);
  }

  get isSolved(): boolean {
    return this.knowledge.undecided === 0;
  }

  /** Opens the start, and goes as far as the rules lead. */
  begin(mined: Uint8Array): void {
    this.mined = mined;
    this.caseAnalyses = 0;
    this.knowledge.forget();
    this.#conclude(this.start, false);
    this.followRules();
  }

  followRules(): void {
    applyRules(this.knowledge, this.#conclude);
  }

  /** Goes on by case analysis for as long as that opens anything. */
  followCases(): void {
    while (!this.isSolved) {
      const { proofs } = findOdds(this.knowledge, CASE_STEPS);
      if (proofs.length === 0) return;
      this.caseAnalyses++;
      for (const { cell, isMine } of proofs) this.#conclude(cell, isMine);
      this.followRules();
    }
  }

  /** Shows the number of a settled cell, as the mines lie now. */
  showNumber(cell: Cell): void {
    const { knowledge, mined } = this;
    let need = 0;
    for (let rest = knowledge.undecidedRing(cell); rest !== 0; rest = withoutFirst(rest)) {
      need += mined[knowledge.firstIn(cell, rest)] ?? 0;
    }
    knowledge.setNeed(cell, need);
  }

  readonly #conclude = (cell: Cell, isMine: boolean): void => {
    this.knowledge.settle(cell, isMine);
    if (!isMine) this.showNumber(cell);
    if ((this.knowledge.undecided + 1) % CELLS_PER_REPORT === 0) this.#onProgress();
  };
}
