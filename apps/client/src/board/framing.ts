// How a board is fitted into its box: which way up, with which rulers, and with how large cells.
import type { Grid } from '@sappers/model';
import type { Box, Frame } from './camera.ts';
import { CELL_SIZES, type CellSize } from './cell-size.ts';
import { RIM_WIDTH } from './paint/rim.ts';
import { rulerRoom } from './paint/rulers.ts';
import { ScreenGrid } from './screen-grid.ts';

interface Framing extends Frame {
  readonly hasRulers: boolean;
}

interface Wishes {
  readonly cellSize: CellSize;
  readonly mayTurn: boolean;
  readonly wantsRulers: boolean;
}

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
