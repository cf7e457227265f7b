import type { Grid } from '@sappers/model';
import { FormatError } from './error.ts';

export const MAX_FILE_BYTES = 4 * 1024 * 1024;
export const MAX_SIDE = 1000;
/** As many as 4 MB of AVF can hold. Other formats are denser, and moves are what takes memory. */
export const MAX_MOVES = 2 ** 19;

/** Call this before making room for the cells: a few bytes can claim any size. */
export function checkGrid(grid: Grid, place: string): Grid {
  const { width, height } = grid;
  if (Math.min(width, height) >= 1 && Math.max(width, height) <= MAX_SIDE) return grid;
  throw new FormatError(
    `${place} gives a board of ${width}x${height}, but a side must be from 1 to ${MAX_SIDE} cells.`,
    { code: 'bad-size', width, height, most: MAX_SIDE },
  );
}

/** For writers whose format allows smaller boards than Sappers does. */
export function checkFits(
  { width, height }: Grid,
  longestSide: number,
  format: 'MBF' | 'A link',
): void {
  if (Math.max(width, height) <= longestSide) return;
  throw new FormatError(
    `${format} holds at most ${longestSide} cells a side, and this board is ${width}x${height}. ` +
      'A Tatham game ID holds any size.',
    {
      code: format === 'MBF' ? 'too-large-for-mbf' : 'too-large-for-link',
      width,
      height,
      most: longestSide,
    },
  );
}
