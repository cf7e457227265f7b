import { FLAG, HIDDEN, isShut, MARK_FACES, targetsOf, type Cell, type Face } from '@sappers/model';
import type { BoardView, RoomView } from '@sappers/protocol';
import type { Queued } from './outbox.ts';

/** What to draw over the board for moves that the server has not answered yet. */
export interface Prediction {
  readonly marks: ReadonlyMap<Cell, Face>;
  /** Cells that stay pressed until their answer comes. */
  readonly reveals: ReadonlySet<Cell>;
  /** The mine counter, with these marks taken into account. */
  readonly flagsLeft: number;
  /** A cell's face as the player sees it now. */
  readonly faceOf: (cell: Cell) => Face;
}

/** The board to show this viewer first: their own, the shared one, or a racer's. */
export function mainBoardOf({ seat, round }: RoomView): BoardView | null {
  return round.boards.find(({ id }) => id === seat) ?? round.boards[0] ?? null;
}

export function predict(view: RoomView | null, queued: readonly Queued[]): Prediction {
  const board = view && mainBoardOf(view);
  const marks = new Map<Cell, Face>();
  const reveals = new Set<Cell>();
  const faceOf = (cell: Cell): Face => marks.get(cell) ?? board?.cells[cell] ?? HIDDEN;
  if (!board) return { marks, reveals, faceOf, flagsLeft: view?.round.settings.mines ?? 0 };

  let flagsLeft = board.mines - board.flagsUsed;
  for (const { command, round } of queued) {
    if (round !== view.round.id) continue;
    if (command.type === 'reveal' || command.type === 'chord') {
      for (const cell of targetsOf(board, faceOf, command)) reveals.add(cell);
    } else if (command.type === 'mark' && isShut(faceOf(command.cell))) {
      const face = MARK_FACES[command.mark];
      if (reveals.has(command.cell) || (face === FLAG && flagsLeft <= 0)) continue;
      flagsLeft += Number(faceOf(command.cell) === FLAG) - Number(face === FLAG);
      marks.set(command.cell, face);
    }
  }
  return { marks, reveals, faceOf, flagsLeft: Math.max(flagsLeft, 0) };
}
