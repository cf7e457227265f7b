import type { FrameContext } from './frame-context.ts';
import { isClassic } from './palette.ts';

/** The width of the rim around the cells, in CSS pixels. */
export const RIM_WIDTH = 3;
const SHADE_WIDTH = 12;

export function drawRim(frame: FrameContext): void {
  const rim = Math.round(RIM_WIDTH * frame.pixelRatio);
  if (isClassic(frame.palette)) drawSunkenRim(frame, rim);
  else drawRoundedRim(frame, rim);
}

function drawSunkenRim({ ctx, palette, visible }: FrameContext, rim: number): void {
  const { x, y, width, height } = visible;
  const [right, bottom] = [x + width, y + height];
  ctx.fillStyle = palette('tile-shade');
  ctx.fillRect(x - rim, y - rim, width + 2 * rim, height + 2 * rim);
  ctx.fillStyle = palette('tile-light');
  ctx.fill(new Path2D(`M${right} ${y}l${rim} ${-rim}V${bottom + rim}H${x - rim}L${x} ${bottom}z`));
}

function drawRoundedRim({ ctx, palette, visible, pixelRatio }: FrameContext, rim: number): void {
  const line = Math.max(Math.round(pixelRatio), 1);
  const trace = (out: number, width: number, colour: string): void => {
    const { x, y } = visible;
    ctx.beginPath();
    ctx.roundRect(x - out, y - out, visible.width + 2 * out, visible.height + 2 * out, out + rim);
    ctx.lineWidth = width;
    ctx.strokeStyle = colour;
    ctx.stroke();
  };
  trace(0, 2 * rim, palette('cell-line'));
  trace(rim - line / 2, line, palette('board-frame'));
}

/** Shades each side where the board goes on out of view, so that it isn't mistaken for an edge. */
export function shadeCutSides({ ctx, grid, side, visible, pixelRatio }: FrameContext): void {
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
  if (x + width + 1 < grid.columns * side) shade(x + width, y, -depth, 0);
  if (y + height + 1 < grid.rows * side) shade(x, y + height, 0, -depth);
}
