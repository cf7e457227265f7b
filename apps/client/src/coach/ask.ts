// All that a hint needs, in one part: once this has loaded, hints work offline.
import type { VisibleBoard } from '@sappers/model';
import type { Asker } from '@sappers/solver';
import { analyse, startSolver } from './analyse.ts';
import { hintLesson } from './hint.ts';
import type { Lesson } from './step.ts';

/** A teammate may make the hinted move while it is being found. This often, another is looked for. */
const MOST_TRIES = 3;

export async function prepareHints(): Promise<void> {
  startSolver();
  await import('../board/paint/advice.ts');
}

export async function askForHint(shown: VisibleBoard, asker: Asker): Promise<Lesson | null> {
  const { width, height, mines } = shown;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const board = { width, height, mines, cells: shown.cells.slice() };
    const hint = await analyse('hint', { board, asker });
    const lesson = hint && hintLesson(board, hint);
    if (!lesson?.isStale?.(shown)) return lesson;
  }
  return null;
}
