import { isRevealable, type Cell } from '@sappers/model';
import { faceIn } from '../scene.ts';
import { drawShape, PRESSED } from './faces.ts';
import { inCell, outline, tint, type FrameContext } from './frame-context.ts';
import { spriteKeyOf } from './sprites.ts';

/** What the player is doing to the board just now. */
export interface Interaction {
  readonly pressed: readonly Cell[];
  readonly hovered: Cell | null;
  /** Null unless the keyboard is in use. */
  readonly focused: Cell | null;
  /** Where the mouse, the keyboard or a finger last was. */
  readonly working: Cell | null;
  readonly aim: number;
}

export function drawOverlays(frame: FrameContext, interaction: Interaction): void {
  const { ctx, scene, palette, sprites, side } = frame;
  const { hovered, focused, aim } = interaction;
  const isCovered = (cell: Cell): boolean => isRevealable(faceIn(scene, cell));
  const isPressing = interaction.pressed.length > 0 || scene.pendingReveals.has(hovered ?? -1);

  if (scene.start !== null && isCovered(scene.start)) {
    inCell(frame, scene.start, () => {
      outline(frame, palette('board-safe'), 2);
      tint(frame, palette('board-safe'), 0.15);
      drawShape(ctx, side, 'target', palette('board-safe'), 2.4);
    });
  }
  for (const cell of [...scene.pendingReveals, ...interaction.pressed].filter(isCovered)) {
    inCell(frame, cell, () => ctx.drawImage(sprites.get(spriteKeyOf(PRESSED)), 0, 0));
  }
  if (aim > 0) {
    inCell(frame, focused ?? hovered, () => {
      outline(frame, palette('board-flag'), 3, aim);
      tint(frame, palette('board-flag'), 0.2);
    });
  } else if (hovered !== null && isCovered(hovered) && !isPressing) {
    inCell(frame, hovered, () => {
      outline(frame, 'transparent', 2);
      tint(frame, palette('tile-light'), 0.55);
    });
  }
  inCell(frame, focused, () => {
    outline(frame, palette('cell-open'), 5);
    outline(frame, palette('board-focus'), 3);
  });
}
