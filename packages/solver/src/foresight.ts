import { HIDDEN, HIT, isOpen, type Cell, type Face, type VisibleBoard } from '@sappers/model';
import { Knowledge } from './logic/knowledge.ts';
import { withoutFirst } from './logic/ring.ts';
import { applyRules } from './logic/rules.ts';

/** A flood of more cells than this is left out whole, so no step takes long. */
const LARGEST_FLOOD = 600;
/** In place of a layer: the cell is not foreseen, or is a zero of a flood that is left out. */
const UNKNOWN = 255;
const LEFT_OUT = 254;

/**
 * The hidden cells of a board that could be opened at no risk, kept up as it is played.
 * Layer 0 is what is open. Each further layer is what the `number`, `pair` and `count` rules
 * prove safe from the layers before it, with the floods behind that. Flags play no part.
 */
export class Foresight {
  /** The nth knows the numbers of the layers up to n, and so proves the next. */
  readonly #knowledge: Knowledge[];
  /** For each cell, the lowest layer that it is in. */
  readonly #layers: Uint8Array;
  #fresh: Cell[] = [];

  /** `numberAt` is asked only about cells that are proven safe. */
  constructor(
    board: VisibleBoard,
    layers: number,
    private readonly numberAt: (cell: Cell) => number,
  ) {
    this.#knowledge = Array.from({ length: layers }, () => new Knowledge(board));
    this.#layers = new Uint8Array(board.cells.length).fill(UNKNOWN);
    for (let cell = 0; cell < board.cells.length; cell++)
      this.see(cell, board.cells[cell] ?? HIDDEN);
  }

  /** Whether a cell is hidden and safe, as of the last `advance`. */
  foresees(cell: Cell): boolean {
    const layer = this.#layerOf(cell);
    return layer > 0 && layer < LEFT_OUT;
  }

  /** A cell of the board has got this face. */
  see(cell: Cell, face: Face): void {
    if (isOpen(face)) this.#enter(cell, 0);
    if (face !== HIT) return;
    for (const knowledge of this.#knowledge)
      if (knowledge.isUndecided(cell)) knowledge.settle(cell, true);
  }

  /** Draws what follows from all that it has seen. Gives the cells that are newly foreseen. */
  advance(): Cell[] {
    for (const [layer, knowledge] of this.#knowledge.entries()) {
      const proven: Cell[] = [];
      applyRules(knowledge, (cell, isMine) => {
        knowledge.settle(cell, isMine);
        if (!isMine) proven.push(cell);
      });
      for (const cell of proven) this.#open(cell, layer + 1);
    }
    const fresh = this.#fresh;
    this.#fresh = [];
    return fresh;
  }

  #layerOf(cell: Cell): number {
    return this.#layers[cell] ?? UNKNOWN;
  }

  /** Puts a safe cell into a layer, with the flood that it would start. */
  #open(first: Cell, layer: number): void {
    if (this.#layerOf(first) <= layer || this.#layerOf(first) === LEFT_OUT) return;
    if (this.numberAt(first) > 0) this.#enter(first, layer);
    else this.#flood(first, layer);
  }

  #flood(first: Cell, layer: number): void {
    // A set's iterator also visits what is added on the way.
    const flood = new Set([first]);
    for (const cell of flood) {
      if (this.numberAt(cell) > 0) continue;
      if (flood.size > LARGEST_FLOOD || this.#layerOf(cell) === LEFT_OUT) {
        this.#leaveOut(flood);
        return;
      }
      for (const near of this.#knowledge[0]?.neighbours(cell) ?? [])
        if (this.#layerOf(near) > layer) flood.add(near);
    }
    for (const cell of flood) this.#enter(cell, layer);
  }

  /** The marks end the next walk into the same flood at its first steps. */
  #leaveOut(flood: Set<Cell>): void {
    for (const cell of flood)
      if (this.#layerOf(cell) === UNKNOWN && this.numberAt(cell) === 0)
        this.#layers[cell] = LEFT_OUT;
  }

  #enter(cell: Cell, layer: number): void {
    const before = this.#layerOf(cell);
    if (before <= layer) return;
    this.#layers[cell] = layer;
    if (layer > 0 && before >= LEFT_OUT) this.#fresh.push(cell);
    for (let nth = layer; nth < before && nth < this.#knowledge.length; nth++) {
      const knowledge = this.#knowledge[nth];
      if (knowledge) learn(knowledge, cell, this.numberAt(cell));
    }
  }
}

function learn(knowledge: Knowledge, cell: Cell, number: number): void {
  if (knowledge.isUndecided(cell)) knowledge.settle(cell, false);
  let need = number;
  for (let rest = number > 0 ? knowledge.ringOf(cell) : 0; rest !== 0; rest = withoutFirst(rest))
    if (knowledge.isMine(knowledge.firstIn(cell, rest))) need--;
  knowledge.setNeed(cell, need);
}
