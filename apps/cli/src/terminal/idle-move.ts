import {
  chordTargets,
  FLAG,
  HIDDEN,
  isOpen,
  isShut,
  makeCellName,
  type Cell,
  type VisibleBoard,
} from '@sappers/model';
import type { Reply } from './game.ts';

export interface Aim {
  readonly type: 'reveal' | 'chord' | 'mark';
  readonly cell: Cell;
}

/** Why this move will change nothing, if so. In text, an unchanged board is hard to spot. */
export function idleMoveReply(board: VisibleBoard, { type, cell }: Aim): Reply {
  const faceOf = (other: Cell): number => board.cells[other] ?? HIDDEN;
  const face = faceOf(cell);
  const name = makeCellName(board, cell);
  if (type === 'chord') {
    if (!isOpen(face)) return `${name} is no open number, so it can't be chorded.`;
    if (chordTargets(board, faceOf, cell).length > 0) return null;
    return `Nothing opened: ${name} needs as many flags around it as it says, and a cell to open.`;
  }
  if (!isShut(face)) return `${name} is already open.`;
  return type === 'reveal' && face === FLAG ? `${name} is flagged. Unflag it first.` : null;
}
