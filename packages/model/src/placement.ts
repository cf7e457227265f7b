import { Board } from './board.ts';
import { cellCount, centreOf, isOnGrid, type BoardSize, type Cell } from './grid.ts';
import { fixedStartProblem, safeArea } from './mine-count.ts';
import { Minefield, type Layout } from './minefield.ts';
import type { Random } from './random.ts';

/** Lays mines uniformly on every cell outside the safe area of `first`, if there is one. */
export function layMines(size: BoardSize, random: Random, first: Cell | null): Minefield {
  if (first !== null && !isOnGrid(size, first)) throw new RangeError(`There is no cell ${first}.`);
  const safe = first === null ? [] : safeArea(size, first).sort((a, b) => a - b);
  const slots = cellCount(size) - safe.length;
  if (!Number.isInteger(size.mines) || size.mines < 0 || size.mines > slots)
    throw new RangeError(`This board has room for 0 to ${slots} mines, not ${size.mines}.`);
  const mined = new Uint8Array(cellCount(size));

  // Floyd's sampling, of mines or of gaps, whichever are fewer.
  const picked = size.mines * 2 > slots ? 0 : 1;
  const picks = picked === 1 ? size.mines : slots - size.mines;
  mined.fill(1 - picked, 0, slots);
  for (let last = slots - picks; last < slots; last++) {
    const slot = random(last + 1);
    mined[mined[slot] === picked ? last : slot] = picked;
  }

  for (const cell of safe) {
    mined.copyWithin(cell + 1, cell);
    mined[cell] = 0;
  }
  return new Minefield(size, mined);
}

export function isWonAtStart(minefield: Minefield, start: Cell): boolean {
  const board = new Board(minefield);
  board.reveal(start);
  return board.status === 'won';
}

/** A uniform layout that opens in the centre and still leaves something to do. */
export function layFixedStart(size: BoardSize, random: Random): Layout {
  const problem = fixedStartProblem(size);
  if (problem) throw new RangeError(`This board is ${problem} for a fixed start.`);
  const start = centreOf(size);
  for (;;) {
    const minefield = layMines(size, random, start);
    if (!isWonAtStart(minefield, start)) return { minefield, start };
  }
}
