import {
  cellCount,
  centreOf,
  isOnGrid,
  isWonAtStart,
  layMines,
  makeSizeText,
  Minefield,
  type BoardSize,
  type Cell,
  type Layout,
  type Random,
} from '@sappers/model';
import { hasCoinFlipAtEdge } from './coin-flip.ts';
import { canBeNoGuess, noGuessLimit } from './limit.ts';
import { Playthrough } from './playthrough.ts';
import { Repair } from './repair.ts';

export interface GenerateOptions {
  /** Whether the board must need a case analysis. If not, it needs none. */
  readonly hard: boolean;
  readonly random: Random;
  /** The cell that opens first. By default, the centre. */
  readonly start?: Cell;
  /** Told a rising share, from 0 to 1, at most about a hundred times. */
  readonly onProgress?: (share: number) => void;
}

/** Random boards are tried first. That search is long if success is expected within these cells. */
const MOST_EXPECTED_CELLS = 300_000;
/** The cells that a long search may lay: 1,600 boards of Evil, where about 20 are needed. */
const LONG_SEARCH_CELLS = 1_000_000;
/** Other sizes still get a short search, since the estimate is too high for tiny, dense boards. */
const SHORT_SEARCH_CELLS = 50_000;
/** A layout that still needs repair after this many passes is dropped for a new one. */
const MOST_PASSES = 40;

/** A layout that can be finished from its start without a guess, and is not won at once. */
export function generateNoGuess(size: BoardSize, options: GenerateOptions): Layout {
  checkRequest(size, options);
  return new Generator(size, options).generate();
}

/** The search goes on until it succeeds, so it must never start on what can't. */
function checkRequest(size: BoardSize, { hard, start }: GenerateOptions): void {
  const board = makeSizeText(size);
  if (![size.width, size.height, size.mines].every(Number.isInteger)) {
    throw new RangeError(`${board} is no board size: it takes whole numbers.`);
  }
  if (start !== undefined && !isOnGrid(size, start)) {
    throw new RangeError(`The start, ${start}, is no cell of ${board}.`);
  }
  if (canBeNoGuess(size, hard)) return;
  const limit = noGuessLimit(size, hard);
  const offer = limit ? `it takes ${limit.min} to ${limit.max} mines` : 'it is too small or narrow';
  throw new RangeError(
    `${board} can't be a ${hard ? 'hard no-guess' : 'no-guess'} board: ${offer}.`,
  );
}

/** How many boards to draw before turning to repair. */
function uniformDrawsFor(size: BoardSize): number {
  const cells = cellCount(size);
  // Fitted to measurements from 9x9 to 100x100. It only decides how long to try.
  const expectedDraws = Math.exp((size.mines / cells) ** 5 * 650 * cells ** 0.36);
  return (
    (expectedDraws * cells <= MOST_EXPECTED_CELLS ? LONG_SEARCH_CELLS : SHORT_SEARCH_CELLS) / cells
  );
}

class Generator {
  readonly #size: BoardSize;
  readonly #options: GenerateOptions;
  readonly #play: Playthrough;
  #passes = 0;
  #percent = 0;

  constructor(size: BoardSize, options: GenerateOptions) {
    this.#size = size;
    this.#options = options;
    this.#play = new Playthrough(size, options.start ?? centreOf(size), () => this.#report());
  }

  generate(): Layout {
    const size = this.#size;
    const { start } = this.#play;
    const uniformDraws = uniformDrawsFor(size);
    for (let draw = 1; ; draw++) {
      const mined = layMines(size, this.#options.random, start).toBytes();
      const isUniform = draw < uniformDraws;
      if (isUniform && hasCoinFlipAtEdge(size, mined)) continue;
      const solved = isUniform ? this.#solves(mined) : this.#repairs(mined);
      if (!solved || (this.#options.hard && this.#play.caseAnalyses === 0)) continue;
      const minefield = new Minefield(size, mined);
      if (isWonAtStart(minefield, start)) continue;
      this.#options.onProgress?.(1);
      return { minefield, start };
    }
  }

  #solves(mined: Uint8Array): boolean {
    this.#passes++;
    this.#play.begin(mined);
    if (this.#options.hard) this.#play.followCases();
    return this.#play.isSolved;
  }

  /** Succeeds only by solving the layout from its start with no change. */
  #repairs(mined: Uint8Array): boolean {
    const { hard, random } = this.#options;
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      if (this.#solves(mined)) return true;
      new Repair(this.#play, random).run(hard);
    }
    return false;
  }

  /** The number of passes isn't known in advance, so each counts as half of what is left. */
  #report(): void {
    const settled = 1 - this.#play.knowledge.undecided / cellCount(this.#size);
    const percent = Math.floor(99 * (1 - (2 - settled) / 2 ** this.#passes));
    if (percent <= this.#percent) return;
    this.#percent = percent;
    this.#options.onProgress?.(percent / 100);
  }
}
