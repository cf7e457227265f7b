import { makeCellName, type Cell, type VisibleBoard } from '@sappers/model';
import type { Hint } from '@sappers/solver';
import { coach } from '../strings/coach.ts';
import { analyse } from './analyse.ts';
import { marked, numbersIn, picture, reasonFor } from './reasons.ts';
import { remark, type Lesson, type Step } from './step.ts';

export async function hintLesson(shown: VisibleBoard, near: Cell | null): Promise<Lesson | null> {
  const { width, height, mines } = shown;
  const board = { width, height, mines, cells: shown.cells.slice() };
  const hint = await analyse('hint', { board, near });
  if (!hint) return null;
  // A teammate may have made the move meanwhile.
  if (shown.cells[hint.cell] !== board.cells[hint.cell]) return hintLesson(shown, near);
  return { kind: 'hint', steps: stepsOf(board, hint), target: hint.cell };
}

/** First where to look, then the move and its reason. */
function stepsOf(board: VisibleBoard, hint: Hint): Step[] {
  const text = coach.hint;
  const name = makeCellName(board, hint.cell);
  switch (hint.kind) {
    case 'start':
      return [remark(text.start)];
    case 'guess':
      return [
        remark({ title: text.noProof(hint.exact), text: text.mustGuess }),
        {
          title: text.bestGuess(name),
          text: text.risk(hint.risk, hint.exact),
          highlights: new Map([[hint.cell, 'look']]),
          focus: hint.cell,
        },
      ];
    case 'proof': {
      const { kind, numbers } = hint.reason;
      const highlights = new Map(picture(hint));
      if (hint.move === 'unflag') highlights.set(hint.cell, 'wrong');
      return [
        {
          title: hint.focus === null ? text.lookAtCounter : text.look(numbersIn(board, numbers)),
          text: text.nudges[kind],
          highlights: new Map(marked(numbers, 'look')),
          focus: hint.focus,
        },
        {
          title: text.moves[hint.move](name),
          text: reasonFor(board, hint),
          highlights,
          focus: hint.cell,
        },
      ];
    }
  }
}
