// What a gesture on a cell asks of the game. It gives no intent if it means nothing.
import { FLAG, HIDDEN, HIT, isOpen, isRevealable, isShut, MARK_FACES } from '@sappers/model';
import { neighbours } from '@sappers/model';
import type { Cell, Mark } from '@sappers/model';
import type { InputContext, Intent } from './types.ts';

export function reveal(context: InputContext, cell: Cell | null): Intent[] {
  if (cell === null || context.disabled) return [];
  return isRevealable(context.faceOf(cell)) ? [{ type: 'reveal', cell }] : [];
}

export function chord(context: InputContext, cell: Cell | null): Intent[] {
  if (cell === null || context.disabled || !context.allowMarks) return [];
  const face = context.faceOf(cell);
  const flags = context.flagOnNumber && isOpen(face) ? forcedFlags(context, cell) : [];
  if (flags.length > 0) return flags;
  // On a slow link the number may not be here yet, but the server will have it by then.
  const isNumber = (isOpen(face) && face > 0) || (isShut(face) && context.isAwaited(cell));
  return isNumber ? [{ type: 'chord', cell }] : [];
}

/** Flags for a number's hidden neighbours, if it needs every one of them to be a mine. */
function forcedFlags({ grid, faceOf }: InputContext, number: Cell): Intent[] {
  const suspects = neighbours(grid.board, number).filter(
    (cell) => isShut(faceOf(cell)) || faceOf(cell) === HIT,
  );
  if (suspects.length !== faceOf(number)) return [];
  return suspects
    .filter((cell) => isRevealable(faceOf(cell)))
    .map((cell) => ({ type: 'mark', cell, mark: 'flag' }));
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
  // The start is known to be safe, so a flag there is never what the player means.
  const isStart = cell !== null && cell === context.start && context.faceOf(cell) === HIDDEN;
  const marks = context.tool === 'flag' && !isStart ? cycleMark(context, cell) : [];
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
