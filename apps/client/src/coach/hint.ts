import { HIDDEN, isOpen, isRevealable, makeCellName, neighbours } from '@sappers/model';
import type { Cell, VisibleBoard } from '@sappers/model';
import type { Hint } from '@sappers/solver';
import { perLanguage } from '../language/translated.ts';
import { coach } from '../strings/coach.ts';
import { clueAt, marked, markedNumbers, picture, reasonFor } from './reasons.ts';
import { remark, type Lesson, type Step } from './step.ts';

/** `board` is a copy of the one that the hint was found on. */
export function hintLesson(board: VisibleBoard, hint: Hint): Lesson {
  return {
    kind: 'hint',
    steps: perLanguage(() => stepsOf(board, hint)),
    move: { cell: hint.cell, isMine: hint.kind === 'proof' && hint.isMine },
    isStale: (now) => isOvertaken(hint, board, now),
  };
}

function isOvertaken(hint: Hint, then: VisibleBoard, now: VisibleBoard): boolean {
  const hasOpened = (cell: Cell): boolean =>
    isOpen(now.cells[cell] ?? HIDDEN) && now.cells[cell] !== then.cells[cell];
  if (now.cells[hint.cell] !== then.cells[hint.cell]) return true;
  // These two speak of the whole board.
  if (hint.kind !== 'proof') return now.cells.some((_, cell) => hasOpened(cell));
  // Whoever opens a cell beside a mine has got past it, with or without a flag.
  return hint.isMine && neighbours(now, hint.cell).some(hasOpened);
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
      const clues = numbers.map((cell) => clueAt(board, cell));
      const unflagged = hint.knownMines.filter((cell) => isRevealable(board.cells[cell] ?? HIDDEN));
      const given = unflagged.length > 0 ? [text.minesMarked] : [];
      const highlights = new Map(picture(hint));
      if (hint.move === 'unflag') highlights.set(hint.cell, 'wrong');
      return [
        {
          title: hint.focus === null ? text.lookAtCounter : text.look(clues),
          text: [...given, text.nudges[kind]].join(' '),
          highlights: new Map([...markedNumbers(hint), ...marked(unflagged, 'mine')]),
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
