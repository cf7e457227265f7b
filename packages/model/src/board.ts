import { cellCount, isOnGrid, type BoardSize, type Cell } from './grid.ts';
import { Minefield } from './minefield.ts';
import { spreadOpening } from './opening.ts';
import {
  chordTargets,
  FLAG,
  HIDDEN,
  HIT,
  isOpen,
  isRevealable,
  isShut,
  MARK_FACES,
  MINE,
  usesFlag,
  WRONG_FLAG,
  type Face,
  type Mark,
  type VisibleBoard,
} from './visible.ts';

/** Mines that are laid once the first revealed cell is known. */
export interface UnlaidMinefield extends BoardSize {
  lay(first: Cell): Minefield;
}

export interface BoardOptions {
  /** The move that takes the last life loses. Default 1. */
  readonly lives?: number;
  /** Whether flags run out at the mine count. Default true. */
  readonly flagCap?: boolean;
  /** A position to go on from. The board keeps the array. */
  readonly cells?: Uint8Array;
}

/** What a reveal or a chord did. */
export interface Reveal {
  /** The safe cells that it opened, floods included. */
  readonly opened: Cell[];
  readonly hit: Cell[];
}

/** One game of Minesweeper. Moves that mean nothing, or come after the end, change nothing. */
export class Board implements VisibleBoard {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  readonly cells: Uint8Array;
  readonly #flagCap: boolean;
  #minefield: Minefield | UnlaidMinefield;
  #lives: number;
  #opened = 0;
  #flagsUsed = 0;

  constructor(minefield: Minefield | UnlaidMinefield, options: BoardOptions = {}) {
    this.width = minefield.width;
    this.height = minefield.height;
    this.mines = minefield.mines;
    this.cells = options.cells ?? new Uint8Array(cellCount(this)).fill(HIDDEN);
    this.#minefield = minefield;
    this.#lives = options.lives ?? 1;
    this.#flagCap = options.flagCap ?? true;
    // Indexed, as an iterator takes several times as long over a million cells.
    for (let cell = 0; cell < (options.cells?.length ?? 0); cell++) {
      const face = this.cells[cell] ?? HIDDEN;
      if (isOpen(face)) this.#opened++;
      if (usesFlag(face)) this.#flagsUsed++;
    }
  }

  get status(): 'playing' | 'won' | 'lost' {
    if (this.#lives <= 0) return 'lost';
    return this.#opened === cellCount(this) - this.mines ? 'won' : 'playing';
  }

  /** How many safe cells are open. */
  get opened(): number {
    return this.#opened;
  }

  /** The mine counter: mines less flags and hit mines. Below zero only without a cap. */
  get flagsLeft(): number {
    const left = this.mines - this.#flagsUsed;
    return this.#flagCap ? Math.max(left, 0) : left;
  }

  /** What the cell shows: its number if it is open, else `HIDDEN`, `FLAG` and so on. */
  readonly faceOf = (cell: Cell): Face => this.cells[cell] ?? HIDDEN;

  reveal(cell: Cell): Reveal {
    const allowed = this.#accepts(cell) && isRevealable(this.faceOf(cell));
    return this.open(allowed ? [cell] : []);
  }

  chord(cell: Cell): Reveal {
    return this.open(this.#accepts(cell) ? chordTargets(this, this.faceOf, cell) : []);
  }

  /** Sets the mark that a shut cell should have. */
  mark(cell: Cell, mark: Mark): 'changed' | 'unchanged' | 'no-flags-left' {
    const face = MARK_FACES[mark];
    const before = this.faceOf(cell);
    if (!this.#accepts(cell) || !isShut(before) || before === face) return 'unchanged';
    if (face === FLAG && this.#flagCap && this.flagsLeft === 0) return 'no-flags-left';
    this.#show(cell, face);
    return 'changed';
  }

  /** Opens these cells as one move, marked or not. Modes build their own moves on it. */
  open(targets: readonly Cell[]): Reveal {
    const reveal: Reveal = { opened: [], hit: [] };
    for (const cell of targets) {
      if (!isShut(this.faceOf(cell))) continue;
      const minefield = this.#laid(cell);
      if (minefield.isMine(cell)) {
        this.#show(cell, HIT);
        reveal.hit.push(cell);
      } else {
        this.#flood(minefield, cell, reveal.opened);
      }
    }
    this.#opened += reveal.opened.length;
    if (reveal.hit.length > 0) this.#lives--;
    return reveal;
  }

  /** For the end of the game: shows the remaining mines and the wrong flags. */
  showMines(): void {
    const minefield = this.#minefield;
    if (!(minefield instanceof Minefield)) return;
    for (let cell = 0; cell < this.cells.length; cell++) {
      const face = this.cells[cell] ?? HIDDEN;
      if (face === FLAG && !minefield.isMine(cell)) this.cells[cell] = WRONG_FLAG;
      if (isRevealable(face) && minefield.isMine(cell)) this.cells[cell] = MINE;
    }
  }

  #accepts(cell: Cell): boolean {
    return this.status === 'playing' && isOnGrid(this, cell);
  }

  #laid(first: Cell): Minefield {
    if (!(this.#minefield instanceof Minefield)) this.#minefield = this.#minefield.lay(first);
    return this.#minefield;
  }

  #show(cell: Cell, face: Face): void {
    this.#flagsUsed += Number(usesFlag(face)) - Number(usesFlag(this.faceOf(cell)));
    this.cells[cell] = face;
  }

  #flood(minefield: Minefield, first: Cell, opened: Cell[]): void {
    const { cells } = this;
    this.#show(first, minefield.numberAt(first));
    opened.push(first);
    if (cells[first] !== 0) return;
    spreadOpening(this, first, (cell) => {
      if (!isRevealable(cells[cell] ?? 0)) return false;
      cells[cell] = minefield.numberAt(cell);
      opened.push(cell);
      return cells[cell] === 0;
    });
  }
}
