import { HIDDEN, targetsOf, unopenedBoard } from '@sappers/model';
import type { Cell, Move, Round, Seat, VisibleBoard } from '@sappers/model';
import type { BoardView } from '../board/scene.ts';

/** The board as a player sees it, private marks and all. Its cells change with the round. */
export function boardSeenBy(round: Round, seat: Seat | null): BoardView {
  const { width, height, mines } = round.settings;
  const [seen] = round.boardsSeenBy(seat);
  if (!seen) return unopenedBoard(round.settings);
  return { width, height, mines, cells: seen.cells, owners: seen.owners };
}

/** The cells that a move would reveal, floods aside. */
export function cellsOpenedBy(move: Move, board: VisibleBoard): Cell[] {
  if (move.type !== 'reveal' && move.type !== 'chord') return [];
  return targetsOf(board, (cell) => board.cells[cell] ?? HIDDEN, move);
}
