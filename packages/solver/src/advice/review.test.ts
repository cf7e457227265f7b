import { COUNTDOWN_MS, layMines, makeRows, Minefield } from '@sappers/model';
import { describe, expect, it } from 'vitest';
import { drawnBoard } from '../../../../test/support/drawn-board.ts';
import { seeded } from '../../../../test/support/seeded.ts';
import { judgeReveal, reviewRound } from '../index.ts';

const [ADA, BEN] = [1, 2];
const reveal = (seat, cell) => ({ seat, move: { type: 'reveal', cell } });
const flag = (seat, cell) => ({ seat, move: { type: 'mark', cell, mark: 'flag' } });
const chord = (seat, cell, flags) => ({ seat, move: { type: 'chord', cell, flags } });

/** Moves come a minute apart, unless they say when. */
function review(mode, minefield, start, moves) {
  const { width, height, mines } = minefield;
  const settings = { mode, width, height, mines, lives: null };
  const actions = [
    { type: 'begin', at: 0, seats: [ADA, BEN] },
    { type: 'deadline', at: COUNTDOWN_MS },
    ...moves.map((move, index) => ({ type: 'move', at: (index + 1) * 60_000, ...move })),
  ];
  return reviewRound({ settings, layout: { minefield, start }, actions });
}

// Opened from the bottom, it shows 1 2 1 under a row of three.
const ONE_TWO_ONE = Minefield.fromRows(['*..', '*.*', '...', '...']);

describe('a review', () => {
  it('says that a mine was provable, and shows the safe move and the board as it stood', () => {
    const { verdicts } = review('coop', ONE_TWO_ONE, null, [reveal(ADA, 10), reveal(BEN, 3)]);
    expect(verdicts).toHaveLength(1);
    expect(verdicts[0]).toMatchObject({
      action: 3,
      seat: BEN,
      cell: 3,
      chord: null,
      wrongFlags: [],
    });
    expect(verdicts[0].judgement).toMatchObject({ kind: 'proven-mine', safeMove: { cell: 4 } });
    expect(makeRows(verdicts[0].board)).toEqual(['???', '???', '121', '000']);
  });

  it('calls a guess needless if a safe move was there', () => {
    const [{ judgement }] = review('race', ONE_TWO_ONE, 10, [reveal(ADA, 0)]).verdicts;
    expect(judgement).toMatchObject({ kind: 'needless-guess', exact: true, safeMove: { cell: 4 } });
    expect(judgement.risk).toBeCloseTo(1 / 3);
  });

  it('gives the odds of a forced guess', () => {
    const minefield = Minefield.fromRows(['*.', '..', '..']);
    const [{ judgement }] = review('coop', minefield, null, [
      reveal(ADA, 4),
      reveal(ADA, 0),
    ]).verdicts;
    expect(judgement).toMatchObject({ kind: 'forced-guess', risk: 0.5, safest: { risk: 0.5 } });
  });

  it('names the teammate whose wrong flag a chord trusted', () => {
    const moves = [reveal(ADA, 10), flag(BEN, 4), chord(ADA, 6, [4])];
    const [verdict] = review('coop', ONE_TWO_ONE, null, moves).verdicts;
    expect(verdict).toMatchObject({
      seat: ADA,
      cell: 3,
      chord: 6,
      wrongFlags: [{ cell: 4, seat: BEN }],
    });
  });

  it("shows a contestant their own notes, and not a rival's", () => {
    const moves = [flag(BEN, 5), flag(ADA, 4), chord(ADA, 6, [4])];
    const [verdict] = review('contest', ONE_TWO_ONE, 10, moves).verdicts;
    expect(makeRows(verdict.board)[1]).toBe('?f?');
    expect(verdict.wrongFlags).toEqual([{ cell: 4, seat: ADA }]);
  });

  it('passes over a move that was refused, and a first reveal that went to the start', () => {
    const frozen = { ...reveal(ADA, 5), at: 60_001 };
    expect(review('race', ONE_TWO_ONE, 10, [reveal(ADA, 3), frozen]).verdicts).toHaveLength(1);
    expect(review('coop', ONE_TWO_ONE, 10, [reveal(ADA, 3)]).verdicts).toEqual([]);
  });

  it('keeps to the last mines on a vast board, and counts the rest', () => {
    const minefield = layMines({ width: 1000, height: 1000, mines: 200_000 }, seeded(1), 0);
    const mines = [...Array(500).keys()].filter((cell) => minefield.isMine(cell));
    const moves = [0, ...mines].map((cell) => reveal(ADA, cell));
    const { verdicts, skipped } = review('coop', minefield, null, moves);
    expect(verdicts.map(({ cell }) => cell)).toEqual(mines.slice(-10));
    expect(skipped).toBe(mines.length - 10);
  });
});

describe('a judged reveal', () => {
  it.each([
    ['start', drawnBoard(1, '???', '???'), 0],
    ['proven-safe', drawnBoard(2, '???', '121'), 1],
    ['forced-guess', drawnBoard(1, '??', '11'), 1],
    [undefined, drawnBoard(1, '??', '11'), 2],
  ])('may be %s', (kind, board, cell) => {
    expect(judgeReveal(board, cell)?.kind).toBe(kind);
  });
});
