// The moves of a round, from a player who knows where the mines are.
import { Board, cellCount, centreOf, FLAG, HIDDEN, neighbours } from '@sappers/model';
import type { Cell, Minefield, Move, Random } from '@sappers/model';

/** Its first move reveals the centre. */
export type Player = (minefield: Minefield, random: Random) => Iterable<Move>;

/** Works along the edge of what is open, as people do: flags mines, and chords where that helps. */
export function* flagger(minefield: Minefield, random: Random): Iterable<Move> {
  const board = new Board(minefield);
  const cells = Array.from({ length: cellCount(board) }, (_, cell) => cell);
  const showing = (cell: Cell, face: number): Cell[] =>
    neighbours(board, cell).filter((other) => board.faceOf(other) === face);
  const numbersAround = (cell: Cell): Cell[] =>
    neighbours(board, cell).filter((other) => ![HIDDEN, FLAG].includes(board.faceOf(other)));
  let last = centreOf(board);
  const distance = (cell: Cell): number =>
    Math.hypot(
      (cell % board.width) - (last % board.width),
      Math.floor(cell / board.width) - Math.floor(last / board.width),
    );

  board.reveal(last);
  yield { type: 'reveal', cell: last };
  while (board.status === 'playing') {
    const hidden = cells.filter((cell) => board.faceOf(cell) === HIDDEN);
    const nearest = hidden.sort((a, b) => distance(a) - distance(b)).slice(0, 3);
    last = nearest[random(nearest.length)] ?? last;
    const met = numbersAround(last).find((at) => showing(at, FLAG).length === board.faceOf(at));
    if (minefield.isMine(last)) {
      board.mark(last, 'flag');
      yield { type: 'mark', cell: last, mark: 'flag' };
    } else if (met === undefined) {
      board.reveal(last);
      yield { type: 'reveal', cell: last };
    } else {
      board.chord(met);
      yield { type: 'chord', cell: met, flags: showing(met, FLAG) };
    }
  }
}

/** Takes marks off cells that have none, picked at random so that the moves compress badly. */
export function* flooder(minefield: Minefield, random: Random): Iterable<Move> {
  yield { type: 'reveal', cell: centreOf(minefield) };
  for (;;) yield { type: 'mark', cell: random(cellCount(minefield)), mark: 'none' };
}
