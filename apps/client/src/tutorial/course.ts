import { Board, chordTargets, FLAG, isOpen, Minefield, type Cell } from '@sappers/model';
import type { Intent } from '../board/input/types.ts';
import type { Highlight } from '../board/scene.ts';

const MINEFIELD = Minefield.fromRows(['........', '........', '...*..*.', '........', '...*...*']);

const at = (x: number, y: number): Cell => y * MINEFIELD.width + x;
export const START = at(1, 1);

interface Exercise {
  readonly name: 'open' | 'flag' | 'deduce' | 'chord' | 'finish';
  readonly highlights: ReadonlyMap<Cell, Highlight>;
  readonly isDone: (board: Board) => boolean;
}

const opened =
  (...cells: Cell[]) =>
  (board: Board): boolean =>
    cells.every((cell) => isOpen(board.faceOf(cell)));

export const EXERCISES: readonly Exercise[] = [
  { name: 'open', highlights: new Map(), isDone: opened(START) },
  {
    name: 'flag',
    highlights: new Map([
      [at(2, 1), 'look'],
      [at(3, 2), 'mine'],
    ]),
    isDone: (board) => board.faceOf(at(3, 2)) === FLAG,
  },
  {
    name: 'deduce',
    highlights: new Map([
      [at(2, 2), 'look'],
      [at(3, 3), 'safe'],
    ]),
    isDone: opened(at(3, 3)),
  },
  { name: 'chord', highlights: new Map([[at(4, 1), 'look']]), isDone: opened(at(4, 2), at(5, 2)) },
  { name: 'finish', highlights: new Map(), isDone: () => false },
];

/** The practice board. It can't be lost: a move onto a mine is turned down. */
export class Course {
  readonly board = new Board(MINEFIELD);

  /** Undefined once the board is clear. */
  get exercise(): Exercise | undefined {
    if (this.board.status === 'won') return undefined;
    return EXERCISES.find(({ isDone }) => !isDone(this.board));
  }

  /** The cells that changed. */
  play(intent: Intent): Cell[] | 'mine' {
    const { board } = this;
    if (intent.type === 'next' || intent.type === 'ping') return [];
    if (intent.type === 'mark') {
      return board.mark(intent.cell, intent.mark) === 'changed' ? [intent.cell] : [];
    }
    if (board.opened === 0) {
      board.mark(START, 'none');
      return board.reveal(START).opened;
    }
    const { type, cell } = intent;
    const targets = type === 'chord' ? chordTargets(board, board.faceOf, cell) : [cell];
    return targets.some((target) => MINEFIELD.isMine(target)) ? 'mine' : board.open(targets).opened;
  }
}
