import { cellCount, type BoardSize, type Cell } from '@sappers/model';
import { firstBit, opposite, ringsOf, stepsOf, withoutFirst, type Ring } from './ring.ts';
import { WorkList } from './work-list.ts';

const UNDECIDED = 0;
const SAFE = 1;
const NUMBER = 2;
const MINED = 3;

/** What is known of a board so far, kept so that learning one cell costs the same on any board. */
export class Knowledge {
  readonly size: BoardSize;
  /** False for a piece of a larger board, whose mine count is only an expectation. */
  readonly knowsCount: boolean;
  /** Numbers that have changed since they were last looked at alone. */
  readonly unchecked: WorkList;
  /** Numbers that say nothing alone, and have yet to be compared with those near them. */
  readonly unpaired: WorkList;
  /** Numbers that said nothing in a pair either. Some may have been settled since. */
  readonly stuck: WorkList;
  undecided = 0;
  minesLeft = 0;

  readonly #steps: Int32Array;
  readonly #rings: Int32Array;
  readonly #states: Uint8Array;
  readonly #undecidedRings: Int32Array;
  readonly #needs: Int8Array;

  constructor(size: BoardSize, knowsCount = true) {
    const cells = cellCount(size);
    this.size = { width: size.width, height: size.height, mines: size.mines };
    this.knowsCount = knowsCount;
    this.unchecked = new WorkList(cells);
    this.unpaired = new WorkList(cells);
    this.stuck = new WorkList(cells);
    this.#steps = stepsOf(size);
    this.#rings = ringsOf(size);
    this.#states = new Uint8Array(cells);
    this.#undecidedRings = new Int32Array(cells);
    this.#needs = new Int8Array(cells);
    this.forget();
  }

  /** Goes back to a board with nothing open. */
  forget(): void {
    this.#states.fill(UNDECIDED);
    this.#undecidedRings.set(this.#rings);
    for (const list of [this.unchecked, this.unpaired, this.stuck]) list.clear();
    this.undecided = this.#states.length;
    this.minesLeft = this.size.mines;
  }

  isUndecided(cell: Cell): boolean {
    return this.#states[cell] === UNDECIDED;
  }

  isNumber(cell: Cell): boolean {
    return this.#states[cell] === NUMBER;
  }

  isMine(cell: Cell): boolean {
    return this.#states[cell] === MINED;
  }

  /** All of a cell's neighbours. */
  ringOf(cell: Cell): Ring {
    return this.#rings[cell] ?? 0;
  }

  undecidedRing(cell: Cell): Ring {
    return this.#undecidedRings[cell] ?? 0;
  }

  /** How many of a number's undecided neighbours are mines. */
  need(number: Cell): number {
    return this.#needs[number] ?? 0;
  }

  /** The neighbour that the lowest bit of this ring stands for. */
  firstIn(cell: Cell, ring: Ring): Cell {
    return cell + (this.#steps[firstBit(ring)] ?? 0);
  }

  neighbours(cell: Cell, ring: Ring = this.ringOf(cell)): Cell[] {
    const cells: Cell[] = [];
    for (let rest = ring; rest !== 0; rest = withoutFirst(rest)) {
      cells.push(this.firstIn(cell, rest));
    }
    return cells;
  }

  undecidedNeighbours(cell: Cell): Cell[] {
    return this.neighbours(cell, this.undecidedRing(cell));
  }

  /** The numbers that still touch undecided cells, once the rules have run out. */
  frontier(): Cell[] {
    const numbers: Cell[] = [];
    for (let index = this.stuck.size - 1; index >= 0; index--) {
      const number = this.stuck.at(index);
      if (this.undecidedRing(number) === 0) this.stuck.take(index);
      else numbers.push(number);
    }
    return numbers;
  }

  /** Records what an undecided cell is. */
  settle(cell: Cell, isMine: boolean): void {
    const states = this.#states;
    const undecidedRings = this.#undecidedRings;
    states[cell] = isMine ? MINED : SAFE;
    this.undecided--;
    if (isMine) this.minesLeft--;
    for (let rest = this.#rings[cell] ?? 0; rest !== 0; rest = withoutFirst(rest)) {
      const bit = firstBit(rest);
      const other = cell + (this.#steps[bit] ?? 0);
      undecidedRings[other] = (undecidedRings[other] ?? 0) & ~(1 << opposite(bit));
      if (states[other] === NUMBER) this.setNeed(other, this.need(other) - (isMine ? 1 : 0));
    }
  }

  /** Makes a settled cell a number, with this many mines among its undecided neighbours. */
  setNeed(cell: Cell, need: number): void {
    this.#states[cell] = NUMBER;
    this.#needs[cell] = need;
    if (need !== 0 || this.undecidedRing(cell) !== 0) this.unchecked.add(cell);
  }
}
