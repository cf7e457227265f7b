import { columnName, columnOf, rowOf, type Cell, type Grid } from '@sappers/model';
import type { FrameContext } from './frame-context.ts';

/** In CSS pixels. */
const FONT_SIZE = 10;
const LETTER_WIDTH = 7;
const GAP = 6;
const LABEL_STEPS = [1, 2, 5, 10];

/** The room that the column letters need above the board, and the row numbers to its left. */
export function rulerRoom(grid: Grid): { left: number; top: number } {
  return { left: String(grid.height).length * LETTER_WIDTH + GAP, top: FONT_SIZE + GAP + 2 };
}

/** Letters and numbers along the edges in view, with those of the `marked` cell picked out. */
export function drawRulers(frame: FrameContext, marked: Cell | null): void {
  const { ctx, palette, scene, side, span, visible, pixelRatio } = frame;
  const { board } = scene;
  const gap = GAP * pixelRatio;
  ctx.font = `600 ${FONT_SIZE * pixelRatio}px system-ui, sans-serif`;

  const write = (axis: 'x' | 'y', index: number): void => {
    const at = (index + 0.5) * side;
    const length = axis === 'x' ? visible.width : visible.height;
    if (at < visible[axis] || at > visible[axis] + length) return;
    if (axis === 'x') ctx.fillText(columnName(index), at, visible.y - gap);
    else ctx.fillText(String(index + 1), visible.x - gap, at);
  };
  const writeAll = (axis: 'x' | 'y', from: number, to: number, room: number, own: number): void => {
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
  const widest = columnName(span.right - 1).length * LETTER_WIDTH + GAP;
  writeAll(
    'x',
    span.left,
    span.right,
    widest,
    marked === null ? -Infinity : columnOf(board, marked),
  );
  ctx.textAlign = 'right';
  ctx.textBaseline = 'middle';
  writeAll(
    'y',
    span.top,
    span.bottom,
    FONT_SIZE + 2,
    marked === null ? -Infinity : rowOf(board, marked),
  );
}
