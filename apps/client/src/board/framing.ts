// How a board is fitted into its box: which way up, with which rulers, and with how large cells.
import type { Grid } from '@sappers/model';
import type { Box } from './camera.ts';
import { RIM_WIDTH } from './paint/rim.ts';
import { rulerRoom } from './paint/rulers.ts';
import { ScreenGrid } from './screen-grid.ts';

/** A cell's size, or the use to choose one for. A `picture` or `display` shows the whole board. */
export type CellSize = number | keyof typeof CELL_SIZES;

export interface Framing {
  /** Where cells may be drawn. */
  readonly frame: Box;
  readonly cellSize: CellSize;
  readonly isTurned: boolean;
  readonly hasRulers: boolean;
}

interface Wishes {
  readonly cellSize: CellSize;
  readonly mayTurn: boolean;
  readonly wantsRulers: boolean;
}

/**
 * In CSS pixels. The whole board is shown if its cells can be `whole` wide. Otherwise they are
 * `panned` wide, or as small as `oneWay` if the board then pans one way only.
 */
const CELL_SIZES = {
  mouse: { whole: 17, oneWay: 22, panned: 28, most: 48 },
  finger: { whole: 19, oneWay: 19, panned: 40, most: 56 },
  watcher: { whole: 8, oneWay: 16, panned: 20, most: 48 },
  picture: { whole: 0, oneWay: 0, panned: 0, most: 32 },
  display: { whole: 0, oneWay: 0, panned: 0, most: 160 },
};
const MARGIN = RIM_WIDTH + 1;

export function framingOf(board: Grid, box: Grid, wishes: Wishes): Framing {
  const { cellSize, mayTurn, wantsRulers } = wishes;
  const least = typeof cellSize === 'number' ? cellSize : CELL_SIZES[cellSize].whole;
  const frameFrom = ({ left, top }: { left: number; top: number }): Box => ({
    x: left,
    y: top,
    width: Math.max(box.width - left - MARGIN, 0),
    height: Math.max(box.height - top - MARGIN, 0),
  });
  const bare = frameFrom({ left: MARGIN, top: MARGIN });
  // The box's height plays no part, so that nothing above or below the board can turn it.
  const isTurned = mayTurn && board.width > board.height && board.width * least > bare.width;
  const grid = new ScreenGrid(board, isTurned);
  const ruled = frameFrom(rulerRoom(grid));

  const waysToPan = ({ width, height }: Box): number =>
    Number(grid.columns * least > width) + Number(grid.rows * least > height);
  const rulersGiveWay = cellSize === 'finger' && waysToPan(bare) < waysToPan(ruled);
  const hasRulers = wantsRulers && !rulersGiveWay;
  return { frame: hasRulers ? ruled : bare, cellSize, isTurned, hasRulers };
}

/** A cell's side until the player zooms. */
export function usualSizeOf(grid: ScreenGrid, frame: Box, cellSize: CellSize): number {
  if (typeof cellSize === 'number') return cellSize;
  const { whole, oneWay, panned, most } = CELL_SIZES[cellSize];
  const fitting = [frame.width / grid.columns, frame.height / grid.rows];
  if (Math.min(...fitting) >= whole) return Math.min(...fitting, most);
  return Math.max(...fitting) >= oneWay ? Math.min(Math.max(...fitting), panned) : panned;
}
