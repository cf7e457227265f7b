import {
  Board,
  cellAt,
  flagsAround,
  isOpen,
  isShut,
  type Action,
  type Cell,
  type Minefield,
  type Move,
  type Settings,
} from '@sappers/model';
import { FormatError } from '../../error.ts';
import type { GameFile } from '../../game-file.ts';
import { MAX_MOVES } from '../../limits.ts';
import type { Format } from '../../names.ts';
import { nextMark, SQUARE_SIZE, type MouseCode } from '../mouse.ts';
import { NO_FLAG_CAP } from '../replay.ts';
import { MovePool } from './move-pool.ts';
import { notesOnEnding, type StatedEnding } from './stated-ending.ts';

export interface MouseRules {
  readonly questionMarks?: boolean;
  /** A left click on an open cell chords. RAWVF calls this SuperClick. */
  readonly leftClickChords?: boolean;
  /** A cell's side in pixels. */
  readonly squareSize?: number;
}

const SEAT = 1;

/** Desktop programs record the mouse, not the moves. This plays the mouse into a solo round. */
export class MouseGame {
  /** The buttons that are down. */
  readonly held = { left: false, right: false, middle: false };
  readonly #board: Board;
  readonly #actions: Action[] = [{ type: 'begin', at: 0, seats: [SEAT] }];
  readonly #moves = new MovePool();
  #questionMarks: boolean;
  #shift = false;
  /** The left button has served in a chord since it went down, so its release reveals nothing. */
  #leftChorded = false;
  /** A right press here changed nothing. It is a click only if it doesn't go on to chord. */
  #idleRightPress: Cell | null = null;
  #timeMs = 0;
  #firstRevealMs: number | null = null;

  constructor(
    private readonly minefield: Minefield,
    private readonly rules: MouseRules,
  ) {
    this.#board = new Board(minefield, NO_FLAG_CAP);
    this.#questionMarks = rules.questionMarks ?? false;
  }

  /** Readers stop once this is false, so damage after the game's end does no harm. */
  get isPlaying(): boolean {
    return this.#board.status === 'playing';
  }

  /** `x` and `y` are pixels from the board's top left corner, and may be off the board. */
  handle(code: MouseCode, timeMs: number, x: number, y: number): void {
    if (!this.isPlaying) return;
    // Some clocks start below zero, and step back now and then.
    this.#timeMs = Math.max(this.#timeMs, timeMs);
    const cell = this.#cellUnder(x, y);
    switch (code) {
      case 'lc':
      case 'sc':
        this.held.left = true;
        this.#leftChorded = false;
        this.#shift = code === 'sc';
        break;
      case 'lr':
        this.#releaseLeft(cell);
        break;
      case 'rc':
        this.#pressRight(cell);
        break;
      case 'rr':
        this.#releaseRight(cell);
        break;
      case 'mc':
      case 'mr':
        this.held.middle = code === 'mc';
        if (code === 'mr') this.#chord(cell);
        break;
      case 'mt':
        this.#questionMarks = !this.#questionMarks;
        break;
      case 'mv':
    }
  }

  /** A flag that was placed before the recording began. It counts as one right click. */
  flagInAdvance(x: number, y: number): void {
    const cell = this.#cellUnder(x, y);
    if (cell !== null) this.#mark(cell);
  }

  toFile(format: Format, player: string | null, stated: StatedEnding): GameFile {
    if (this.isPlaying) this.#countIdleRightPress();
    const { minefield } = this;
    const actions = this.#actions;
    const hasBegun = this.#firstRevealMs !== null;
    if (this.isPlaying && hasBegun) actions.push({ type: 'stop', at: this.#timeMs });
    const playedMs = this.#timeMs - (this.#firstRevealMs ?? this.#timeMs);
    const layout = { minefield, start: null };
    return {
      format,
      layout,
      replay: { settings: classicSettings(minefield), layout, actions },
      player: player === '' ? null : player,
      notes: notesOnEnding(stated, this.#board.status, playedMs),
    };
  }

  #cellUnder(x: number, y: number): Cell | null {
    const size = this.rules.squareSize ?? SQUARE_SIZE;
    const { width, height } = this.#board;
    if (x < 0 || y < 0 || x >= width * size || y >= height * size) return null;
    return cellAt(this.#board, Math.floor(x / size), Math.floor(y / size));
  }

  #releaseLeft(cell: Cell | null): void {
    if (this.held.right || this.#shift) this.#chord(cell);
    else if (!this.#leftChorded) this.#leftClick(cell);
    this.held.left = this.#shift = this.#leftChorded = false;
    this.#idleRightPress = null;
  }

  #pressRight(cell: Cell | null): void {
    this.held.right = true;
    if (this.held.left || cell === null) return;
    this.#countIdleRightPress();
    if (isShut(this.#board.faceOf(cell))) this.#mark(cell);
    else this.#idleRightPress = cell;
  }

  #releaseRight(cell: Cell | null): void {
    if (this.held.left) {
      this.#chord(cell);
      this.#leftChorded = true;
      this.#shift = false;
    } else {
      this.#countIdleRightPress();
    }
    this.held.right = false;
    this.#idleRightPress = null;
  }

  #countIdleRightPress(): void {
    if (this.#idleRightPress !== null) this.#mark(this.#idleRightPress);
    this.#idleRightPress = null;
  }

  #leftClick(cell: Cell | null): void {
    if (cell === null) return;
    if (this.rules.leftClickChords && isOpen(this.#board.faceOf(cell))) {
      this.#chord(cell);
      return;
    }
    const { opened, hit } = this.#board.reveal(cell);
    if (opened.length + hit.length > 0) this.#firstRevealMs ??= this.#timeMs;
    this.#record({ type: 'reveal', cell });
  }

  #chord(cell: Cell | null): void {
    if (cell === null) return;
    const board = this.#board;
    board.chord(cell);
    // The rules look at a chord's flags only if its cell is open.
    const flags = isOpen(board.faceOf(cell)) ? flagsAround(board, board.faceOf, cell) : [];
    this.#record({ type: 'chord', cell, flags });
  }

  #mark(cell: Cell): void {
    const mark = nextMark(this.#board.faceOf(cell), this.#questionMarks);
    this.#board.mark(cell, mark);
    this.#record({ type: 'mark', cell, mark });
  }

  #record(move: Move): void {
    if (this.#actions.length > MAX_MOVES) {
      throw new FormatError(`The replay is over the limit of ${MAX_MOVES} clicks.`, {
        code: 'too-many-moves',
        most: MAX_MOVES,
      });
    }
    this.#actions.push({
      type: 'move',
      at: this.#timeMs,
      seat: SEAT,
      move: this.#moves.share(move),
    });
  }
}

function classicSettings({ width, height, mines }: Minefield): Settings {
  const extras = { noGuess: false, hard: false, hints: false, suddenDeath: false };
  return { mode: 'coop', width, height, mines, lives: 1, openBoards: false, ...extras };
}
