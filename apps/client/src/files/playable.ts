import { cellCount, MODE_NAMES, trimMines, type BoardSize, type ModeName } from '@sappers/model';
import { resolveSettings, type Limits } from '@sappers/protocol';
import { files } from '../strings/files.ts';

const text = files.unplayable;

/** Why no room can be opened on this board, or null if one can. */
export function whyUnplayable(board: BoardSize, limits: Limits): string | null {
  const { width, height, mines } = board;
  if (Math.min(width, height) < 2) return text.tooNarrow;
  if (Math.max(width, height) > limits.boardSide) return text.tooLong(limits.boardSide);
  if (cellCount(board) > limits.roomCells) return text.tooLarge(limits.roomCells);
  if (mines === 0) return text.noMines;
  if (mines > trimMines(board, mines)) return text.tooDense(trimMines(board, mines));
  return cellCount(board) - mines === 1 ? text.oneSafeCell : null;
}

/** The modes that take this board as it is. Hunt, for one, needs an odd count of mines. */
export function playableModes({ width, height, mines }: BoardSize, limits: Limits): ModeName[] {
  return MODE_NAMES.filter((mode) => {
    const resolution = resolveSettings({ mode, width, height, mines, noGuess: false }, limits);
    return resolution.ok && resolution.settings.mines === mines;
  });
}
