import { Board, cellCount, centreOf, HIDDEN, layMines, type Move } from '@sappers/model';
import type { NewRoom } from '@sappers/protocol';
import { seededRandom } from '../sampling.ts';

/** As on an Expert board. */
const MINE_DENSITY = 0.2;

/** A board, and moves that each change it: a flag on a mine, or a reveal, which may flood. */
export interface GamePlan {
  readonly room: NewRoom;
  readonly moves: readonly Move[];
}

export function planGame(side: number): GamePlan {
  const random = seededRandom(`a board of side ${side}`);
  const size = { width: side, height: side, mines: Math.round(side * side * MINE_DENSITY) };
  const start = centreOf(size);
  const minefield = layMines(size, random, start);
  const board = new Board(minefield);
  board.reveal(start);

  const moves: Move[] = [{ type: 'reveal', cell: start }];
  const keyed = Array.from({ length: cellCount(size) }, (_, cell) => ({ cell, key: random(1e9) }));
  for (const { cell } of keyed.sort((a, b) => a.key - b.key)) {
    if (board.faceOf(cell) !== HIDDEN) continue;
    const isMine = minefield.isMine(cell);
    if (!isMine) board.reveal(cell);
    moves.push(isMine ? { type: 'mark', cell, mark: 'flag' } : { type: 'reveal', cell });
  }
  return { room: { mode: 'coop', layout: { rows: minefield.toRows(), start } }, moves };
}
