import { isRevealable, type Cell } from '@sappers/model';
import { faceIn } from '../scene.ts';
import { inCell, outline, wash, type Easel } from './easel.ts';
import { drawShape, lookOf, PRESSED } from './sprites.ts';

/** What the player is doing to the board just now. */
export interface Touches {
  readonly pressed: readonly Cell[];
  readonly hovered: Cell | null;
  /** Null unless the keyboard is in use. */
  readonly focused: Cell | null;
  readonly aim: number;
}

export function drawOverlays(easel: Easel, touches: Touches): void {
  const { pen, scene, palette, sprites, side } = easel;
  const { hovered, focused, aim } = touches;
  const isCovered = (cell: Cell): boolean => isRevealable(faceIn(scene, cell));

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
