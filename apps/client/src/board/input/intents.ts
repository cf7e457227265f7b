// What a gesture on a cell asks of the game. Each gives one intent, or none if it means nothing.
import { FLAG, HIDDEN, isOpen, isRevealable, isShut, MARK_FACES } from '@sappers/model';
import type { Cell, Mark } from '@sappers/model';
import type { InputContext, Intent } from './types.ts';

export function reveal(context: InputContext, cell: Cell | null): Intent[] {
  if (cell === null || context.disabled) return [];
  return isRevealable(context.faceOf(cell)) ? [{ type: 'reveal', cell }] : [];
}

export function chord(context: InputContext, cell: Cell | null): Intent[] {
  if (cell === null || context.disabled || !context.allowMarks) return [];
  const face = context.faceOf(cell);
  // On a slow link the number may not be here yet, but the server will have it by then.
  const isNumber = (isOpen(face) && face > 0) || (isShut(face) && context.isAwaited(cell));
  return isNumber ? [{ type: 'chord', cell }] : [];
}

export function revealOrChord(context: InputContext, cell: Cell | null): Intent[] {
  return cell !== null && isOpen(context.faceOf(cell))
    ? chord(context, cell)
    : reveal(context, cell);
}

export function cycleMark(context: InputContext, cell: Cell | null): Intent[] {
  if (cell === null) return [];
  const face = context.faceOf(cell);
  if (face === HIDDEN) return setMark(context, cell, 'flag');
  return setMark(context, cell, face === FLAG && context.questionMarks ? 'question' : 'none');
}

export function toggleMark(context: InputContext, cell: Cell, mark: Mark): Intent[] {
  return setMark(context, cell, context.faceOf(cell) === MARK_FACES[mark] ? 'none' : mark);
}

export function ping(context: InputContext, cell: Cell | null): Intent[] {
  return cell !== null && context.allowPings ? [{ type: 'ping', cell }] : [];
}

export function tap(context: InputContext, cell: Cell | null): Intent[] {
  if (context.tool === 'ping') return ping(context, cell);
  const marks = context.tool === 'flag' ? cycleMark(context, cell) : [];
  return marks.length > 0 ? marks : revealOrChord(context, cell);
}

export function longPress(context: InputContext, cell: Cell | null): Intent[] {
  if (context.tool === 'ping') return [];
  return context.tool === 'flag' ? reveal(context, cell) : cycleMark(context, cell);
}

function setMark(context: InputContext, cell: Cell, mark: Mark): Intent[] {
  if (context.disabled || !context.allowMarks || !isShut(context.faceOf(cell))) return [];
  return [{ type: 'mark', cell, mark }];
}
