import { HIDDEN } from '@sappers/model';
import { percentOf } from '@sappers/solver';
import { faceIn, type Highlight } from '../scene.ts';
import { inCell, outline, tint, type FrameContext } from './frame-context.ts';
import { writeCentred } from './palette.ts';
import { drawShape } from './sprites.ts';

/** In CSS pixels. */
const SMALLEST_CELL_WITH_PERCENT = 18;

/** What a hint, a review or a replay has to say about cells. */
export function drawAdvice(frame: FrameContext): void {
  const { scene } = frame;
  if (scene.probabilities) drawProbabilities(frame, scene.probabilities);
  for (const [cell, highlight] of scene.highlights) {
    inCell(frame, cell, () => drawHighlight(frame, highlight, faceIn(scene, cell) === HIDDEN));
  }
}

function drawHighlight(frame: FrameContext, highlight: Highlight, isBlank: boolean): void {
  const { ctx, palette, side } = frame;
  const { token, shape } = HIGHLIGHTS[highlight];
  outline(frame, palette(token), shape ? 2.5 : 1.5);
  tint(frame, palette(token), 0.16);
  if (!shape) return;
  // Where the cell shows something already, the sign moves into a corner.
  const size = isBlank || highlight === 'wrong' ? side : side * 0.55;
  ctx.translate(side - size, 0);
  drawShape(ctx, size, shape, palette(token), 3);
}

const HIGHLIGHTS = {
  look: { token: 'board-focus', shape: null },
  first: { token: 'board-focus', shape: null },
  second: { token: 'board-second', shape: null },
  safe: { token: 'board-safe', shape: 'tick' },
  mine: { token: 'board-danger', shape: 'warning' },
  wrong: { token: 'board-danger', shape: 'cross' },
} as const;

function drawProbabilities(frame: FrameContext, probabilities: ArrayLike<number>): void {
  const { ctx, palette, scene, span, side, pixelRatio } = frame;
  for (let y = span.top; y < span.bottom; y++) {
    for (let x = span.left; x < span.right; x++) {
      const cell = y * scene.board.width + x;
      const chance = probabilities[cell] ?? NaN;
      if (faceIn(scene, cell) !== HIDDEN || !(chance >= 0)) continue;
      inCell(frame, cell, () => {
        outline(frame, 'transparent', 2);
        if (chance === 0) tint(frame, palette('board-safe'), 0.35);
        else tint(frame, palette('board-danger'), chance * 0.45);
        if (side < SMALLEST_CELL_WITH_PERCENT * pixelRatio || scene.highlights.has(cell)) return;
        ctx.fillStyle = palette('board-ink');
        writeCentred(ctx, String(percentOf(chance)), side / 2, side * 0.48, side * 0.38);
      });
    }
  }
}
