import { isOpen, type Layout } from '@sappers/model';
import { playThrough, type Replay } from './replay.ts';

/** The replay's layout, starting at the first safe cell that was opened. */
export function layoutAsPlayed(replay: Replay): Layout {
  for (const { changes } of playThrough(replay)) {
    for (const change of changes) {
      if (change.type !== 'cells' || !isOpen(change.faces[0] ?? Infinity)) continue;
      return { minefield: replay.layout.minefield, start: change.cells[0] ?? null };
    }
  }
  return replay.layout;
}
