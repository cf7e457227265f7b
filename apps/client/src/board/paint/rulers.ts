import { columnName, type Cell } from '@sappers/model';
import type { ScreenGrid } from '../screen-grid.ts';
import type { FrameContext } from './frame-context.ts';
import { boldFont } from './palette.ts';

type Axis = 'x' | 'y';

/** In CSS pixels. */
const FONT_SIZE = 10;
const LETTER_WIDTH = 7;
const GAP = 6;
const LABEL_STEPS = [1, 2, 5, 10];

/** Letters run along the top and numbers down the left, or the other way on a turned board. */
function labelOf({ isTurned }: ScreenGrid, axis: Axis, index: number): string {
  return (axis === 'x') === isTurned ? String(index + 1) : columnName(index);
}

const widthOf = (label: string): number => label.length * LETTER_WIDTH + GAP;

/** The room that the labels need above the board and to its left. */
export function rulerRoom(grid: ScreenGrid): { left: number; top: number } {
  return { left: widthOf(labelOf(grid, 'y', grid.rows - 1)), top: FONT_SIZE + GAP + 2 };
}

/** Letters and numbers along the edges in view, with those of the `marked` cell picked out. */
export function drawRulers(frame: FrameContext, marked: Cell | null): void {
  const { ctx, palette, grid, side, span, visible, pixelRatio } = frame;
  const gap = GAP * pixelRatio;
  const widestLeft = rulerRoom(grid).left * pixelRatio - gap;
  ctx.font = boldFont(FONT_SIZE * pixelRatio);

  const write = (axis: Axis, index: number): void => {
    const at = (index + 0.5) * side;
    const length = axis === 'x' ? visible.width : visible.height;
    if (at < visible[axis] || at > visible[axis] + length) return;
    const label = labelOf(grid, axis, index);
    if (axis === 'x') ctx.fillText(label, at, visible.y - gap);
    else ctx.fillText(label, visible.x - gap, at, widestLeft);
  };
  const writeAll = (axis: Axis, from: number, to: number, room: number, own: number): void => {
    const step = LABEL_STEPS.find((cells) => cells * side >= room * pixelRatio) ?? Infinity;
    ctx.fillStyle = palette('board-ink-soft');
    for (let index = from; index < to; index++) {
      if ((index + 1) % step === 0 && Math.abs(index - own) >= step) write(axis, index);
    }
    ctx.fillStyle = palette('board-focus');
    if (own >= 0) write(axis, own);
  };

  ctx.textAlign = 'center';
  ctx.textBaseline = 'alphabetic';
  const widest = widthOf(labelOf(grid, 'x', span.right - 1));
  writeAll('x', span.left, span.right, widest, marked === null ? -Infinity : grid.columnOf(marked));
  ctx.textAlign = 'right';
  ctx.textBaseline = 'middle';
  const tallest = FONT_SIZE + 2;
  writeAll('y', span.top, span.bottom, tallest, marked === null ? -Infinity : grid.rowOf(marked));
}
