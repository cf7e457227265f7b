import { Board, Minefield } from '@sappers/model';
import { expect, test } from 'vitest';
import { randomReplay } from '../../../../test/support/replays.ts';
import { findGuesses, judgeMove } from './analysis.ts';
import { reviewMove } from './move-review.ts';
import { cellsOpenedBy } from './position.ts';

/** Opening A1 leaves a coin flip between D1 and D2 with column C open, and E1 and E2 safe. */
const ROWS = ['...*.', '.....'];
const minefield = Minefield.fromRows(ROWS);

function reviewed(move, prepare = () => {}) {
  const board = new Board(minefield);
  board.reveal(0);
  prepare(board);
  const cells = cellsOpenedBy(move, board);
  const review = reviewMove('Ada', { move, board, cells, minefield }, judgeMove(board, cells));
  return { text: review.text, highlights: Object.fromEntries(review.highlights) };
}

test('a safe move is called safe, and an idle one idle', () => {
  expect(reviewed({ type: 'reveal', cell: 4 }).text).toMatch(
    /^Ada opens E1. That is provably safe. .*mines that are left/,
  );
  expect(reviewed({ type: 'reveal', cell: 0 }).text).toBe('Ada opens A1. It changes nothing.');
});

test('a needless guess is shown the safe move that there was', () => {
  const { text, highlights } = reviewed({ type: 'reveal', cell: 3 });
  expect(text).toMatch(
    /mine on D1. It is a needless guess, with a risk of 50%. E1 is provably safe/,
  );
  expect(highlights).toEqual({ 3: 'mine', 4: 'safe' });
});

test('a guess is forced once nothing safe is left', () => {
  const { text } = reviewed({ type: 'reveal', cell: 8 }, (board) => board.open([4, 9]));
  expect(text).toMatch(/^Ada opens D2. .* forced guess, with a risk of 50%.$/);
});

test('a chord is told which flag was wrong', () => {
  const chord = { type: 'chord', cell: 2, flags: [8] };
  const { text, highlights } = reviewed(chord, (board) => board.mark(8, 'flag'));
  expect(text).toContain('The chord trusts a wrong flag on D2.');
  expect(highlights).toMatchObject({ 2: 'look', 3: 'mine', 8: 'wrong' });
});

test('only the reveals that nothing proved are found as guesses', () => {
  const settings = { ...randomReplay(1).settings, width: 5, height: 2, mines: 1 };
  const reveal = (cell) => ({ type: 'move', at: 0, seat: 1, move: { type: 'reveal', cell } });
  const actions = [{ type: 'begin', at: 0, seats: [1] }, ...[0, 4, 8, 9].map(reveal)];
  expect(findGuesses({ settings, layout: { minefield, start: null }, actions })).toEqual({
    found: [{ step: 4, seat: 1 }],
    stoppedAt: null,
  });
});
