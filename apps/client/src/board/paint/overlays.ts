import { HIDDEN, isRevealable, type Cell } from '@sappers/model';
import { faceIn, percentOf, type Highlight } from '../scene.ts';
import { inCell, outline, wash, type Easel } from './easel.ts';
import { writeCentred } from './palette.ts';
import { drawShape, lookOf, PRESSED } from './sprites.ts';

/** What the player is doing to the board just now. */
export interface Touches {
  readonly pressed: readonly Cell[];
  readonly hovered: Cell | null;
  /** Null unless the keyboard is in use. */
  readonly focused: Cell | null;
  readonly aim: number;
}

/** In CSS pixels. */
const SMALLEST_CELL_WITH_PERCENT = 18;

export function drawOverlays(easel: Easel, touches: Touches): void {
  const { pen, scene, palette, sprites, side } = easel;
  const { hovered, focused, aim } = touches;
  const isCovered = (cell: Cell): boolean => isRevealable(faceIn(scene, cell));

  if (scene.probabilities) drawProbabilities(easel, scene.probabilities);
  if (scene.start !== null && isCovered(scene.start)) {
    inCell(easel, scene.start, () => {
      outline(easel, palette('board-safe'), 2);
      wash(easel, palette('board-safe'), 0.15);
      drawShape(pen, side, 'target', palette('board-safe'), 2.4);
    });
  }
  for (const cell of [...scene.pendingReveals, ...touches.pressed].filter(isCovered)) {
    inCell(easel, cell, () => pen.drawImage(sprites.get(lookOf(PRESSED)), 0, 0));
  }
  for (const [cell, highlight] of scene.highlights) {
    inCell(easel, cell, () => drawHighlight(easel, highlight, faceIn(scene, cell) === HIDDEN));
  }
  if (aim > 0) {
    inCell(easel, focused ?? hovered, () => {
      outline(easel, palette('board-flag'), 3, aim);
      wash(easel, palette('board-flag'), 0.2);
    });
  } else if (hovered !== null && isCovered(hovered) && touches.pressed.length === 0) {
    inCell(easel, hovered, () => {
      outline(easel, 'transparent', 2);
      wash(easel, palette('tile-light'), 0.55);
    });
  }
  inCell(easel, focused, () => {
    outline(easel, palette('cell-open'), 5);
    outline(easel, palette('board-focus'), 3);
  });
}

function drawHighlight(easel: Easel, highlight: Highlight, isBlank: boolean): void {
  const { pen, palette, side } = easel;
  const { token, shape } = HIGHLIGHTS[highlight];
  outline(easel, palette(token), shape ? 2.5 : 1.5);
  wash(easel, palette(token), 0.16);
  if (!shape) return;
  // Where the cell shows something already, the sign moves into a corner.
  const size = isBlank || highlight === 'wrong' ? side : side * 0.55;
  pen.translate(side - size, 0);
  drawShape(pen, size, shape, palette(token), 3);
}

const HIGHLIGHTS = {
  look: { token: 'board-focus', shape: null },
  safe: { token: 'board-safe', shape: 'tick' },
  mine: { token: 'board-danger', shape: 'warning' },
  wrong: { token: 'board-danger', shape: 'cross' },
} as const;

function drawProbabilities(easel: Easel, probabilities: ArrayLike<number>): void {
  const { pen, palette, scene, span, side, pixelRatio } = easel;
  for (let y = span.top; y < span.bottom; y++) {
    for (let x = span.left; x < span.right; x++) {
      const cell = y * scene.board.width + x;
      const chance = probabilities[cell] ?? NaN;
      if (faceIn(scene, cell) !== HIDDEN || !(chance >= 0)) continue;
      inCell(easel, cell, () => {
        outline(easel, 'transparent', 2);
        if (chance === 0) wash(easel, palette('board-safe'), 0.35);
        else wash(easel, palette('board-danger'), chance * 0.45);
        if (side < SMALLEST_CELL_WITH_PERCENT * pixelRatio || scene.highlights.has(cell)) return;
        pen.fillStyle = palette('board-ink');
        writeCentred(pen, String(percentOf(chance)), side / 2, side * 0.48, side * 0.38);
      });
    }
  }
}
