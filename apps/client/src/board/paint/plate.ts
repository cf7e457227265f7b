import type { Easel } from './easel.ts';

/** How far the plate shows around the cells, in CSS pixels. */
export const PLATE_RIM = 3;
const SHADE_WIDTH = 12;

export function drawPlate({ pen, palette, visible, pixelRatio }: Easel): void {
  const rim = Math.round(PLATE_RIM * pixelRatio);
  const line = Math.max(Math.round(pixelRatio), 1);
  const isSquare = palette('tile-shape') === 'bevelled';
  const trace = (out: number, width: number, colour: string): void => {
    const { x, y } = visible;
    pen.beginPath();
    const radius = isSquare ? 0 : out + rim;
    pen.roundRect(x - out, y - out, visible.width + 2 * out, visible.height + 2 * out, radius);
    pen.lineWidth = width;
    pen.strokeStyle = colour;
    pen.stroke();
  };
  trace(0, 2 * rim, palette('cell-line'));
  trace(rim - line / 2, line, palette('board-frame'));
}

/** Shades the sides where the board goes on, lest a player reason from an edge that isn't one. */
export function shadeCutSides({ pen, scene, side, visible, pixelRatio }: Easel): void {
  const { x, y, width, height } = visible;
  const depth = SHADE_WIDTH * pixelRatio;
  const shade = (fromX: number, fromY: number, dx: number, dy: number): void => {
    const gradient = pen.createLinearGradient(fromX, fromY, fromX + dx, fromY + dy);
    gradient.addColorStop(0, '#0003');
    gradient.addColorStop(1, '#0000');
    pen.fillStyle = gradient;
    pen.fillRect(fromX, fromY, dx || width, dy || height);
  };
  // Rounding may cut one pixel off a board that fits.
  if (x > 1) shade(x, y, depth, 0);
  if (y > 1) shade(x, y, 0, depth);
  if (x + width + 1 < scene.board.width * side) shade(x + width, y, -depth, 0);
  if (y + height + 1 < scene.board.height * side) shade(x, y + height, 0, -depth);
}
