import { cellAt, columnOf, rowOf, safeArea, type Cell, type Random } from '@sappers/model';
import type { Knowledge } from '../logic/knowledge.ts';
import { sizeOf } from '../logic/ring.ts';
import type { Playthrough } from './playthrough.ts';

/** The repair that moves the fewest mines is chosen from among this many stuck numbers. */
const CANDIDATES = 6;
/** On a hard board, case analysis gets another try after repairs to this share of the frontier. */
const BATCH_SHARE = 1 / 8;

/**
 * One pass over a layout, which changes it wherever play is stuck.
 *
 * Changing an undecided cell spoils no earlier step: a number that was used alone has no undecided
 * neighbour left, and those of a pair touch both its numbers, so their difference stands. Only
 * breaching a wall and restoring the mine count can spoil one, and the next pass finds that out.
 */
export class Repair {
  readonly #play: Playthrough;
  readonly #knowledge: Knowledge;
  readonly #random: Random;
  /** How many mines the layout has over its target. Negative if it has too few. */
  #surplus = 0;
  #searchFrom: Cell = 0;

  constructor(play: Playthrough, random: Random) {
    this.#play = play;
    this.#knowledge = play.knowledge;
    this.#random = random;
  }

  /** Takes a stuck playthrough to its end. */
  run(hard: boolean): void {
    let untilCases = 0;
    while (!this.#play.isSolved) {
      this.#unstick();
      this.#play.followRules();
      if (hard && --untilCases < 0) {
        this.#play.followCases();
        untilCases = this.#knowledge.stuck.size * BATCH_SHARE;
      }
    }
    this.#restoreCount();
  }

  #unstick(): void {
    const fill = this.#surplus === 0 ? this.#random(2) === 0 : this.#surplus < 0;
    const number = this.#cheapestNumber(fill);
    if (number === null) this.#reachWalledCell();
    else for (const cell of this.#knowledge.undecidedNeighbours(number)) this.#set(cell, fill);
  }

  /** A stuck number whose undecided neighbours are nearly all mines, or nearly all safe. */
  #cheapestNumber(fill: boolean): Cell | null {
    const knowledge = this.#knowledge;
    let cheapest = null;
    let lowestCost = Infinity;
    for (let seen = 0; seen < CANDIDATES && knowledge.stuck.size > 0;) {
      const index = this.#random(knowledge.stuck.size);
      const number = knowledge.stuck.at(index);
      const room = sizeOf(knowledge.undecidedRing(number));
      if (room === 0) {
        knowledge.stuck.take(index);
        continue;
      }
      seen++;
      const cost = fill ? room - knowledge.need(number) : knowledge.need(number);
      if (cost >= lowestCost) continue;
      cheapest = number;
      lowestCost = cost;
    }
    return cheapest;
  }

  /** Known mines shut off all that is left: fills a safe cell behind them, or opens a way to it. */
  #reachWalledCell(): void {
    const knowledge = this.#knowledge;
    const { mined } = this.#play;
    let cell = this.#searchFrom;
    while (!knowledge.isUndecided(cell) || mined[cell] === 1) cell = (cell + 1) % mined.length;
    this.#searchFrom = cell;
    if (this.#surplus < 0) {
      this.#set(cell, true);
      return;
    }
    while (knowledge.isUndecided(cell)) cell = this.#towardsStart(cell);
    mined[cell] = 0;
    this.#surplus--;
    this.#play.showNumber(cell);
  }

  #towardsStart(cell: Cell): Cell {
    const { size } = this.#knowledge;
    const { start } = this.#play;
    const dx = Math.sign(columnOf(size, start) - columnOf(size, cell));
    const dy = Math.sign(rowOf(size, start) - rowOf(size, cell));
    return cell + cellAt(size, dx, dy);
  }

  /** Changes an undecided cell, and the numbers around it. */
  #set(cell: Cell, isMine: boolean): void {
    const knowledge = this.#knowledge;
    const change = Number(isMine) - (this.#play.mined[cell] ?? 0);
    if (change === 0) return;
    this.#play.mined[cell] = Number(isMine);
    this.#surplus += change;
    knowledge.minesLeft += change;
    for (const other of knowledge.neighbours(cell)) {
      if (knowledge.isNumber(other)) knowledge.setNeed(other, knowledge.need(other) + change);
    }
  }

  #restoreCount(): void {
    const { size } = this.#knowledge;
    const { mined } = this.#play;
    const keptClear = safeArea(size, this.#play.start);
    while (this.#surplus !== 0) {
      const cell = this.#random(mined.length);
      const wanted = this.#surplus < 0 ? 1 : 0;
      if (mined[cell] === wanted || keptClear.includes(cell)) continue;
      mined[cell] = wanted;
      this.#surplus -= Math.sign(this.#surplus);
    }
  }
}
