import { layoutAsPlayed } from '@sappers/formats';
import { layMines, makeCellName, randomFrom, type Cell, type Minefield } from '@sappers/model';
import { generateNoGuess, noGuessLimit } from '@sappers/solver';
import { parseBoardOption } from './board-option.ts';
import { Failure } from './failure.ts';
import { readGameFile } from './game-files.ts';
import type { LocalBoard } from './local-game.ts';

/** It is a no-guess board from whichever cell is revealed first, wherever that can be had. */
export function randomBoard(option: string, guessing: boolean): LocalBoard {
  const { size, notes } = parseBoardOption(option);
  const limit = guessing ? null : noGuessLimit(size, false);
  const noGuess = limit !== null && size.mines >= limit.min && size.mines <= limit.max;
  const random = randomFrom((words) => crypto.getRandomValues(words));
  const lay = (start: Cell): Minefield =>
    noGuess
      ? generateNoGuess(size, { hard: false, random, start }).minefield
      : layMines(size, random, start);
  const promise = noGuess ? 'you will never have to guess' : 'later ones may need a guess';
  return { ...size, lay, notes: [...notes, `The first reveal is safe, and ${promise}.`] };
}

export async function savedBoard(source: string): Promise<LocalBoard> {
  if (source === '-') throw new Failure("--file can't be standard input, where the moves come.");
  const { layout, replay } = await readGameFile(source);
  const { minefield, start } = replay ? layoutAsPlayed(replay) : layout;
  const { width, height, mines } = minefield;
  const note =
    start === null
      ? 'This board has no safe start: the first reveal may be a mine.'
      : `${makeCellName(minefield, start)} is a safe start.`;
  return { width, height, mines, lay: () => minefield, notes: [note] };
}
