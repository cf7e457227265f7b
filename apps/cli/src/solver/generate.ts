import { makeGameId } from '@sappers/formats/game-id';
import {
  cellCount,
  centreOf,
  columnOf,
  layMines,
  makeBoardText,
  makeCellName,
  MINE,
  rowOf,
  type Cell,
  type Minefield,
} from '@sappers/model';
import { generateNoGuess } from '@sappers/solver';
import { checkNoGuess, parseBoardOption } from '../board-option.ts';
import { Failure } from '../output/failure.ts';
import { print } from '../output/print.ts';
import type { Progress } from '../output/progress.ts';
import { seededRandom, systemRandom } from '../random.ts';

export interface GenerateFlags {
  readonly board: string;
  readonly guess?: boolean;
  readonly hard?: boolean;
  readonly count: number;
  readonly seed?: string;
  readonly json?: boolean;
}

export async function generate(flags: GenerateFlags, progress: Progress): Promise<void> {
  const { count, seed, json, guess = true, hard = false } = flags;
  const { size, notes } = parseBoardOption(flags.board);
  if (hard && guess) throw new Failure('--hard boards are no-guess boards, so leave --guess out.');
  for (const note of notes) console.error(note);
  if (!guess) checkNoGuess(size, hard);

  const random = seed === undefined ? systemRandom : seededRandom(seed);
  const start = centreOf(size);
  for (let board = 0; board < count; board++) {
    const onProgress = (share: number): void => {
      const percent = Math.floor(((board + share) / count) * 100);
      progress.show(`Board ${board + 1} of ${count}: ${percent}%`);
    };
    onProgress(0);
    const minefield = guess
      ? layMines(size, random, start)
      : generateNoGuess(size, { hard, random, onProgress }).minefield;
    const gap = board > 0 ? '\n' : '';
    await print(json ? makeJson(minefield, start) : gap + makeText(minefield, start), progress);
  }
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
  return [
    makeBoardText({ width, height, mines, cells }),
    `Start at ${makeCellName(minefield, start)}.`,
    `Game ID: ${makeGameId({ minefield, start })}`,
  ].join('\n');
}
