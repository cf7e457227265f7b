import { layoutAsPlayed } from '@sappers/formats';
import {
  layMines,
  makeCellName,
  parseSizeText,
  PRESET_NAMES,
  PRESETS,
  randomFrom,
  trimMines,
} from '@sappers/model';
import { Failure } from './failure.ts';
import { readGameFile } from './game-files.ts';
import type { LocalBoard } from './local-game.ts';

export function randomBoard(text: string): LocalBoard {
  const preset = PRESET_NAMES.find((name) => name === text.toLowerCase());
  const asked = preset ? PRESETS[preset] : parseSizeText(text);
  if (
    !asked ||
    Math.min(asked.width, asked.height) < 2 ||
    Math.max(asked.width, asked.height) > 1000
  ) {
    throw new Failure(
      `--board takes a size such as 30x16/99, from 2x2 to 1000x1000, or one of ${PRESET_NAMES.join(', ')}.`,
    );
  }
  const size = { ...asked, mines: trimMines(asked, asked.mines) };
  const random = randomFrom((words) => crypto.getRandomValues(words));
  return {
    ...size,
    lay: (first) => layMines(size, random, first),
    notes:
      size.mines === asked.mines
        ? []
        : [`The mines were changed from ${asked.mines} to ${size.mines}, to fit the board.`],
  };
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
