import {
  cellCount,
  centreOf,
  columnOf,
  layMines,
  makeBoardText,
  makeCellName,
  MINE,
  randomFrom,
  rowOf,
  type BoardSize,
  type Cell,
  type Minefield,
} from '@sappers/model';
import { generateNoGuess, noGuessLimit } from '@sappers/solver';
import { parseBoardOption } from '../terminal/board-option.ts';
import { Failure } from '../terminal/failure.ts';
import type { Progress } from '../terminal/progress.ts';
import { print } from './print.ts';
import { seededRandom } from './seeded-random.ts';

export interface GenerateFlags {
  readonly board: string;
  /** False with `--no-guess`. */
  readonly guess: boolean;
  readonly hard?: boolean;
  readonly count: number;
  readonly seed?: string;
  readonly json?: boolean;
}

export async function generate(flags: GenerateFlags, progress: Progress): Promise<void> {
  const { count, seed, json, hard = false } = flags;
  const { size, notes } = parseBoardOption(flags.board);
  const noGuess = hard || !flags.guess;
  for (const note of notes) console.error(note);
  if (noGuess) checkLimit(size, hard);

  const random =
    seed === undefined ? randomFrom((words) => crypto.getRandomValues(words)) : seededRandom(seed);
  const start = centreOf(size);
  for (let board = 0; board < count; board++) {
    const onProgress = (share: number): void =>
      progress.show(
        `Board ${board + 1} of ${count}: ${Math.floor(((board + share) / count) * 100)}%`,
      );
    onProgress(0);
    const minefield = noGuess
      ? generateNoGuess(size, { hard, random, onProgress }).minefield
      : layMines(size, random, start);
    const gap = board > 0 ? '\n' : '';
    await print(json ? makeJson(minefield, start) : gap + makeText(minefield, start), progress);
  }
}

function checkLimit(size: BoardSize, hard: boolean): void {
  const limit = noGuessLimit(size, hard);
  if (limit && size.mines >= limit.min && size.mines <= limit.max) return;
  const [flag, grid] = [hard ? '--hard' : '--no-guess', `${size.width}x${size.height}`];
  throw new Failure(
    limit
      ? `${flag} takes ${limit.min} to ${limit.max} mines on ${grid}. Change the mines, or leave it out.`
      : `${grid} is too small or too narrow for ${flag}. Change the size, or leave it out.`,
  );
}

function makeJson(minefield: Minefield, start: Cell): string {
  const { width, height } = minefield;
  const place = [columnOf(minefield, start), rowOf(minefield, start)];
  return JSON.stringify({ width, height, rows: minefield.toRows(), start: place });
}

function makeText(minefield: Minefield, start: Cell): string {
  const { width, height, mines } = minefield;
  const cells = new Uint8Array(cellCount(minefield)).map((_, cell) =>
    minefield.isMine(cell) ? MINE : minefield.numberAt(cell),
  );
  const text = makeBoardText({ width, height, mines, cells });
  return `${text}\nStart at ${makeCellName(minefield, start)}.`;
}
