import type { Cell } from '@sappers/model';
import type { Box } from '../camera.ts';
import type { Scene } from '../scene.ts';
import type { ScreenGrid, Span } from '../screen-grid.ts';
import { isClassic, type Palette, type CanvasContext } from './palette.ts';
import type { Sprites } from './sprites.ts';

/** What drawing one frame needs. Lengths are device pixels from the board's top left corner. */
export interface FrameContext {
  readonly ctx: CanvasContext;
  readonly scene: Scene;
  readonly palette: Palette;
  readonly sprites: Sprites;
  readonly side: number;
  readonly pixelRatio: number;
  readonly grid: ScreenGrid;
  readonly span: Span;
  /** The part of the board that is in view. */
  readonly visible: Box;
}

export function cornerOf({ grid, side }: FrameContext, cell: Cell): [x: number, y: number] {
  return [grid.columnOf(cell) * side, grid.rowOf(cell) * side];
}

/** Calls `draw` with the origin at a cell's corner, unless the cell is out of view. */
export function inCell(frame: FrameContext, cell: Cell | null, draw: () => void): void {
  if (cell === null || !frame.grid.isInSpan(frame.span, cell)) return;
  frame.ctx.save();
  frame.ctx.translate(...cornerOf(frame, cell));
  draw();
  frame.ctx.restore();
}

/** Outlines the cell at the origin and those within `reach`, on the inside. `width` is CSS pixels. */
export function outline(frame: FrameContext, colour: string, width: number, reach = 0): void {
  const { ctx, side, pixelRatio } = frame;
  ctx.lineWidth = Math.min(Math.round(width * pixelRatio), Math.ceil(side / 5));
  ctx.strokeStyle = colour;
  const corner = ctx.lineWidth / 2 - reach * side;
  const length = (2 * reach + 1) * side - ctx.lineWidth;
  ctx.beginPath();
  ctx.roundRect(corner, corner, length, length, isClassic(frame.palette) ? 0 : side * 0.16);
  ctx.stroke();
}

/** Tints the inside of the last outline. */
export function tint({ ctx }: FrameContext, colour: string, opacity: number): void {
  ctx.globalAlpha = opacity;
  ctx.fillStyle = colour;
  ctx.fill();
  ctx.globalAlpha = 1;
}
