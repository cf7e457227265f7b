import { HIDDEN, isShut, neighbours, type Cell } from '@sappers/model';
import { percentOf } from '@sappers/solver';
import { percent } from '../../language/formats.ts';
import { faceIn } from '../scene.ts';
import { drawShape } from './faces.ts';
import { inCell, outline, tint, type FrameContext } from './frame-context.ts';
import { writeCentred } from './palette.ts';

/** In CSS pixels. */
const SMALLEST_CELL_WITH_PERCENT = 18;
/** As a share of a cell's side. */
const SECOND_INSET = 0.11;

/** What a hint, a review or a replay has to say about cells. */
export function drawAdvice(frame: FrameContext): void {
  const { scene } = frame;
  if (scene.probabilities) drawProbabilities(frame, scene.probabilities);
  const framed = new Set<Cell>();
  for (const [number, highlight] of scene.highlights) {
    if (highlight !== 'first' && highlight !== 'second') continue;
    const hidden = neighbours(scene.board, number).filter((cell) => isShut(faceIn(scene, cell)));
    drawReach(frame, number, hidden, highlight);
    for (const cell of hidden) framed.add(cell);
  }
  for (const [cell, highlight] of scene.highlights) {
    if (highlight === 'first' || highlight === 'second') continue;
    inCell(frame, cell, () => drawHighlight(frame, cell, highlight, framed.has(cell)));
  }
}

/**
 * Frames one of two numbers, and its hidden neighbours likewise. The second's frame is dashed and
 * lies further in, so that a cell next to both numbers shows both.
 */
function drawReach(
  frame: FrameContext,
  number: Cell,
  hidden: Cell[],
  which: 'first' | 'second',
): void {
  const { ctx, palette, side } = frame;
  const colour = palette(which === 'first' ? 'board-focus' : 'board-second');
  for (const cell of [number, ...hidden]) {
    inCell(frame, cell, () => {
      if (which === 'second') ctx.setLineDash([side / 6, side / 10]);
      if (which === 'second' && cell !== number) {
        ctx.translate(side * SECOND_INSET, side * SECOND_INSET);
        ctx.scale(1 - 2 * SECOND_INSET, 1 - 2 * SECOND_INSET);
      }
      outline(frame, colour, which === 'first' ? 2 : 2.5);
      tint(frame, colour, 0.12);
    });
  }
}

function drawHighlight(
  frame: FrameContext,
  cell: Cell,
  highlight: keyof typeof HIGHLIGHTS,
  isFramed: boolean,
): void {
  const { ctx, palette, scene, side } = frame;
  const isBlank = faceIn(scene, cell) === HIDDEN;
  const { token, shape } = HIGHLIGHTS[highlight];
  outline(frame, isFramed ? 'transparent' : palette(token), shape ? 2.5 : 1.5);
  tint(frame, palette(token), 0.16);
  if (!shape) return;
  // Where the cell shows something already, the sign moves into a corner.
  const size = isBlank || highlight === 'wrong' ? side : side * 0.55;
  ctx.translate(side - size, 0);
  drawShape(ctx, size, shape, palette(token), 3);
}

const HIGHLIGHTS = {
  look: { token: 'board-focus', shape: null },
  safe: { token: 'board-safe', shape: 'tick' },
  mine: { token: 'board-danger', shape: 'warning' },
  wrong: { token: 'board-danger', shape: 'cross' },
} as const;

function drawProbabilities(frame: FrameContext, probabilities: ArrayLike<number>): void {
  const { ctx, palette, scene, grid, span, side, pixelRatio } = frame;
  for (let y = span.top; y < span.bottom; y++) {
    for (let x = span.left; x < span.right; x++) {
      const cell = grid.cellAt(x, y);
      const chance = probabilities[cell] ?? NaN;
      if (faceIn(scene, cell) !== HIDDEN || !(chance >= 0)) continue;
      inCell(frame, cell, () => {
        outline(frame, 'transparent', 2);
        if (chance === 0) tint(frame, palette('board-safe'), 0.35);
        else tint(frame, palette('board-danger'), chance * 0.45);
        if (side < SMALLEST_CELL_WITH_PERCENT * pixelRatio || scene.highlights.has(cell)) return;
        ctx.fillStyle = palette('board-ink');
        writeCentred(
          ctx,
          percent(percentOf(chance) / 100),
          side / 2,
          side * 0.48,
          side * 0.38,
          side * 0.86,
        );
      });
    }
  }
}
