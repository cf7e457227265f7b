import { FLAG, HIT, isOpen, type Cell } from '@sappers/model';
import { faceIn, type Scene } from './scene.ts';

/** What a move did, as far as its changed cells show: for sounds, effects and screen readers. */
export interface ChangeSummary {
  readonly opened: number;
  readonly flagged: readonly Cell[];
  readonly hit: readonly Cell[];
}

export function summariseChange(scene: Scene, cells: ArrayLike<Cell>): ChangeSummary {
  const flagged = [];
  const hit = [];
  let opened = 0;
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index] ?? 0;
    const face = faceIn(scene, cell);
    if (isOpen(face)) opened++;
    if (face === FLAG) flagged.push(cell);
    if (face === HIT) hit.push(cell);
  }
  return { opened, flagged, hit };
}
