import type { Grid } from '@sappers/model';
import type { ScreenGrid } from './screen-grid.ts';

/** A cell's size, or the use to choose one for. A `thumbnail` or `display` shows the whole board. */
export type CellSize = number | keyof typeof CELL_SIZES;

/**
 * In CSS pixels. The whole board is shown if its cells can be `whole` wide. Otherwise they are
 * `panned` wide, or as small as `oneWay` if the board then pans one way only.
 */
export const CELL_SIZES = {
  mouse: { whole: 17, oneWay: 22, panned: 28, most: 48 },
  finger: { whole: 19, oneWay: 19, panned: 40, most: 56 },
  watched: { whole: 8, oneWay: 16, panned: 20, most: 48 },
  thumbnail: { whole: 0, oneWay: 0, panned: 0, most: 32 },
  display: { whole: 0, oneWay: 0, panned: 0, most: 160 },
};

/** A cell's side until the player zooms. */
export function usualSizeOf(grid: ScreenGrid, frame: Grid, cellSize: CellSize): number {
  if (typeof cellSize === 'number') return cellSize;
  const { whole, oneWay, panned, most } = CELL_SIZES[cellSize];
  const fitting = [frame.width / grid.columns, frame.height / grid.rows];
  if (Math.min(...fitting) >= whole) return Math.min(...fitting, most);
  return Math.max(...fitting) >= oneWay ? Math.min(Math.max(...fitting), panned) : panned;
}
