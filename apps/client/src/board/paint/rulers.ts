import { columnName, columnOf, rowOf, type Cell, type Grid } from '@sappers/model';
import type { Easel } from './easel.ts';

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
export function drawRulers(easel: Easel, marked: Cell | null): void {
  const { pen, palette, scene, side, span, visible, pixelRatio } = easel;
  const { board } = scene;
  const gap = GAP * pixelRatio;
  pen.font = `600 ${FONT_SIZE * pixelRatio}px system-ui, sans-serif`;

  const write = (axis: 'x' | 'y', index: number): void => {
    const at = (index + 0.5) * side;
    const length = axis === 'x' ? visible.width : visible.height;
    if (at < visible[axis] || at > visible[axis] + length) return;
    if (axis === 'x') pen.fillText(columnName(index), at, visible.y - gap);
    else pen.fillText(String(index + 1), visible.x - gap, at);
  };
  const writeAll = (axis: 'x' | 'y', from: number, to: number, room: number, own: number): void => {
    const step = LABEL_STEPS.find((cells) => cells * side >= room * pixelRatio) ?? Infinity;
    pen.fillStyle = palette('board-ink-soft');
    for (let index = from; index < to; index++) {
      if ((index + 1) % step === 0 && Math.abs(index - own) >= step) write(axis, index);
    }
    pen.fillStyle = palette('board-focus');
    if (own >= 0) write(axis, own);
  };

  pen.textAlign = 'center';
  pen.textBaseline = 'alphabetic';
  const widest = columnName(span.right - 1).length * LETTER_WIDTH + GAP;
  writeAll(
    'x',
    span.left,
    span.right,
    widest,
    marked === null ? -Infinity : columnOf(board, marked),
  );
  pen.textAlign = 'right';
  pen.textBaseline = 'middle';
  writeAll(
    'y',
    span.top,
    span.bottom,
    FONT_SIZE + 2,
    marked === null ? -Infinity : rowOf(board, marked),
  );
}
