import { Board, cellCount, columnOf, HIDDEN, layMines, rowOf } from '@sappers/model';
import { createRoom, joinRoom, type Answer } from '@sappers/sdk';
import { seededRandom } from '../sampling.ts';

/** As on an Intermediate board. */
const DENSITY = 40 / 256;
const PLAYERS = 8;
const PATCH = 20;
/** Floods spill out of a patch, so less than half of it is played to open half of the board. */
const PLAYED_COLUMNS = 5;
const BATCH = 500;

export interface HalfOpenRoom {
  readonly url: string;
  readonly openShare: number;
}

/**
 * A co-op room in which eight players have opened and flagged half of a square board, in narrow
 * strips. So any view of any size of board holds the same mix of cells, and it compresses badly.
 */
export async function halfOpenRoom(base: string, side: number): Promise<HalfOpenRoom> {
  const size = { width: side, height: side, mines: Math.round(side * side * DENSITY) };
  const minefield = layMines(size, seededRandom('client'), 0);
  const { url } = await createRoom(base, { layout: { rows: minefield.toRows(), start: 0 } });
  const players = Array.from({ length: PLAYERS }, () => joinRoom(url));
  await Promise.all(players.map((player) => player.until()));

  const board = new Board(minefield);
  let sent: Promise<Answer>[] = [];
  const settle = async (): Promise<void> => {
    const refusal = (await Promise.all(sent)).find((answer) => !answer.ok);
    if (refusal) throw new Error(`A move was refused: ${refusal.message}`);
    sent = [];
  };
  for (let cell = 0; cell < cellCount(size); cell++) {
    const x = columnOf(size, cell);
    const patch = Math.floor(x / PATCH) + 3 * Math.floor(rowOf(size, cell) / PATCH);
    const player = players[patch % PLAYERS];
    if (!player || x % PATCH >= PLAYED_COLUMNS || board.faceOf(cell) !== HIDDEN) continue;
    if (minefield.isMine(cell)) {
      sent.push(player.mark(cell, 'flag'));
    } else {
      board.reveal(cell);
      sent.push(player.send({ type: 'reveal', cell }));
    }
    if (cell === 0 || sent.length === BATCH) await settle();
  }
  await settle();
  for (const player of players) player.close();
  return { url, openShare: board.opened / (cellCount(size) - size.mines) };
}
