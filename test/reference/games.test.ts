import { bbbvOf, Board, cellAt, Minefield } from '@sappers/model';
import { expect, test } from 'vitest';
import { readJsonLines } from './data.ts';

test.each(readJsonLines('games.jsonl'))(
  'real game %# ($width×$height) replays to its recorded outcome and 3BV',
  ({ rows, moves, outcome, bbbv }) => {
    const minefield = Minefield.fromRows(rows);
    const board = new Board(minefield, { flagCap: false });

    for (const [kind, x, y] of moves) {
      expect(board.status).toBe('playing');
      const cell = cellAt(board, x, y);
      if (kind === 'reveal') board.reveal(cell);
      else if (kind === 'chord') board.chord(cell);
      else board.mark(cell, kind === 'flag' ? 'flag' : 'none');
    }

    expect(board.status).toBe(outcome);
    expect(bbbvOf(minefield)).toBe(bbbv);
  },
);
