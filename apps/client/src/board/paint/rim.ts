import type { FrameContext } from './frame-context.ts';

/** The width of the rim around the cells, in CSS pixels. */
export const RIM_WIDTH = 3;
const SHADE_WIDTH = 12;

export function drawRim({ ctx, palette, visible, pixelRatio }: FrameContext): void {
  const rim = Math.round(RIM_WIDTH * pixelRatio);
  const line = Math.max(Math.round(pixelRatio), 1);
  const isSquare = palette('tile-shape') === 'bevelled';
  const trace = (out: number, width: number, colour: string): void => {
    const { x, y } = visible;
    ctx.beginPath();
    const radius = isSquare ? 0 : out + rim;
    ctx.roundRect(x - out, y - out, visible.width + 2 * out, visible.height + 2 * out, radius);
    ctx.lineWidth = width;
    ctx.strokeStyle = colour;
    ctx.stroke();
  };
  trace(0, 2 * rim, palette('cell-line'));
  trace(rim - line / 2, line, palette('board-frame'));
}

/** Shades each side where the board goes on out of view, so that it isn't mistaken for an edge. */
export function shadeCutSides({ ctx, scene, side, visible, pixelRatio }: FrameContext): void {
  const { x, y, width, height } = visible;
  const depth = SHADE_WIDTH * pixelRatio;
  const shade = (fromX: number, fromY: number, dx: number, dy: number): void => {
    const gradient = ctx.createLinearGradient(fromX, fromY, fromX + dx, fromY + dy);
    gradient.addColorStop(0, '#0003');
    gradient.addColorStop(1, '#0000');
    ctx.fillStyle = gradient;
    ctx.fillRect(fromX, fromY, dx || width, dy || height);
  };
  // Rounding may cut one pixel off a board that fits.
  if (x > 1) shade(x, y, depth, 0);
  if (y > 1) shade(x, y, 0, depth);
  if (x + width + 1 < scene.board.width * side) shade(x + width, y, -depth, 0);
  if (y + height + 1 < scene.board.height * side) shade(x, y + height, 0, -depth);
}
