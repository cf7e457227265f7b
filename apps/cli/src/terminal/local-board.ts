import { layMines, makeCellName, type Cell, type Minefield } from '@sappers/model';
import { canBeNoGuess, generateNoGuess } from '@sappers/solver';
import { checkNoGuess, parseBoardOption } from '../board-option.ts';
import { Failure } from '../output/failure.ts';
import { systemRandom as random } from '../random.ts';
import type { LocalBoard } from './local-game.ts';

/** If `guess` is undefined, the board is no-guess wherever its size allows that. */
export function randomBoard(option: string, guess: boolean | undefined): LocalBoard {
  const { size, notes } = parseBoardOption(option);
  if (guess === false) checkNoGuess(size, false);
  const noGuess = guess !== true && canBeNoGuess(size, false);
  const lay = (start: Cell): Minefield =>
    noGuess
      ? generateNoGuess(size, { hard: false, random, start }).minefield
      : layMines(size, random, start);
  const promise = noGuess ? 'you will never have to guess' : 'later ones may need a guess';
  return { ...size, lay, notes: [...notes, `The first reveal is safe, and ${promise}.`] };
}

export async function savedBoard(source: string): Promise<LocalBoard> {
  if (source === '-') throw new Failure("--file can't be standard input, where the moves come.");
  const { readLayout } = await import('../files/game-files.ts');
  const { minefield, start } = await readLayout(source);
  const { width, height, mines } = minefield;
  if (mines === width * height) {
    throw new Failure('Every cell of this board is a mine, so there is nothing to clear.');
  }
  const note =
    start === null
      ? 'This board has no safe start: the first reveal may be a mine.'
      : `${makeCellName(minefield, start)} is a safe start.`;
  return { width, height, mines, lay: () => minefield, notes: [note] };
}
