import { Board, type Cell, type Minefield } from '@sappers/model';
import type { RoomClient } from '@sappers/sdk';

export interface Counts {
  /** Reveals and chords that open something. */
  readonly clicks: number;
  /** Those of which every cell was drawn when the call returned. */
  readonly atOnce: number;
  /** Cells that were ever drawn with a number that is not theirs. */
  readonly wrong: number;
}

export type Click = 'reveal' | 'chord' | 'flag' | 'unflag';

/** Makes a player's clicks, and checks what is drawn against a board of its own. */
export class Tally {
  readonly #board: Board;
  readonly #wrong = new Set<Cell>();
  #clicks = 0;
  #atOnce = 0;

  constructor(
    private readonly client: RoomClient,
    minefield: Minefield,
    opened?: Cell,
  ) {
    this.#board = new Board(minefield);
    if (opened !== undefined) this.#board.reveal(opened);
    client.on('change', () => {
      for (const [cell, number] of client.prediction.numbers)
        if (minefield.isMine(cell) || minefield.numberAt(cell) !== number) this.#wrong.add(cell);
    });
  }

  get counts(): Counts {
    return { clicks: this.#clicks, atOnce: this.#atOnce, wrong: this.#wrong.size };
  }

  get isOver(): boolean {
    return this.#board.status !== 'playing';
  }

  click(kind: Click, cell: Cell): void {
    if (kind === 'flag' || kind === 'unflag') {
      const mark = kind === 'flag' ? 'flag' : 'none';
      this.#board.mark(cell, mark);
      void this.client.mark(cell, mark);
      return;
    }
    const { opened } = this.#board[kind](cell);
    void this.client[kind](cell);
    if (opened.length === 0) return;
    const { faceOf } = this.client.prediction;
    this.#clicks++;
    if (opened.every((each) => faceOf(each) === this.#board.faceOf(each))) this.#atOnce++;
  }
}
