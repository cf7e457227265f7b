import { columnOf, rowOf, type Cell } from '@sappers/model';
import { isInSpan, type Box, type Span } from '../camera.ts';
import type { Scene } from '../scene.ts';
import type { Palette, Pen } from './palette.ts';
import type { Sprites } from './sprites.ts';

/** One frame in the making. Lengths are device pixels from the board's top left corner. */
export interface Easel {
  readonly pen: Pen;
  readonly scene: Scene;
  readonly palette: Palette;
  readonly sprites: Sprites;
  readonly side: number;
  readonly pixelRatio: number;
  readonly span: Span;
  /** The part of the board that is in view. */
  readonly visible: Box;
}

export function cornerOf({ scene, side }: Easel, cell: Cell): [x: number, y: number] {
  return [columnOf(scene.board, cell) * side, rowOf(scene.board, cell) * side];
}

/** Calls `draw` with the origin at a cell's corner, unless the cell is out of view. */
export function inCell(easel: Easel, cell: Cell | null, draw: () => void): void {
  if (cell === null || !isInSpan(easel.span, easel.scene.board, cell)) return;
  easel.pen.save();
  easel.pen.translate(...cornerOf(easel, cell));
  draw();
  easel.pen.restore();
}

/** Outlines the cell at the origin and those within `reach`, on the inside. `width` is CSS pixels. */
export function outline(easel: Easel, colour: string, width: number, reach = 0): void {
  const { pen, side, pixelRatio } = easel;
  pen.lineWidth = Math.min(Math.round(width * pixelRatio), Math.ceil(side / 5));
  pen.strokeStyle = colour;
  const corner = pen.lineWidth / 2 - reach * side;
  const length = (2 * reach + 1) * side - pen.lineWidth;
  pen.beginPath();
  pen.roundRect(corner, corner, length, length, side * 0.16);
  pen.stroke();
}

/** Tints the inside of the last outline. */
export function wash({ pen }: Easel, colour: string, opacity: number): void {
  pen.globalAlpha = opacity;
  pen.fillStyle = colour;
  pen.fill();
  pen.globalAlpha = 1;
}
