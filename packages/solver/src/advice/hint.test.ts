import { Board, FLAG, HIDDEN, HIT, neighbours, PRESETS } from '@sappers/model';
import { describe, expect, it } from 'vitest';
import { cellsNamed, drawnBoard } from '../../../../test/support/drawn-board.ts';
import { seeded } from '../../../../test/support/seeded.ts';
import { findHint, findHintFor, generateNoGuess } from '../index.ts';

/** Whether the hint follows from the cells that it shows, and from nothing else. */
function followsFromItsCells(board, { cell, isMine, reason, knownMines, candidates }) {
  const around = reason.numbers.map((number) => neighbours(board, number));
  for (let layout = 0; layout < 2 ** candidates.length; layout++) {
    const mines = [...knownMines, ...candidates.filter((_, index) => (layout >> index) & 1)];
    if (mines.includes(cell) === isMine) continue;
    const fits = (number, index) =>
      around[index].filter((other) => mines.includes(other)).length === board.cells[number];
    if (reason.numbers.every(fits)) return false;
  }
  return true;
}

describe('a hint', () => {
  it('points at the centre before the first reveal', () => {
    expect(findHint(drawnBoard(1, '???', '???', 'f??'))).toEqual({ kind: 'start', cell: 4 });
  });

  it('asks for the flag that leads to a safe cell, and then for that cell', () => {
    expect(findHint(drawnBoard(2, '1?1????'))).toMatchObject({ move: 'flag', cell: 1, focus: 0 });
    expect(findHint(drawnBoard(2, '1f1????'))).toEqual({
      kind: 'proof',
      move: 'reveal',
      cell: 3,
      isMine: false,
      focus: 2,
      reason: { kind: 'number', numbers: [2] },
      knownMines: [1],
      knownSafe: [],
      candidates: [3],
    });
  });

  it('takes a wrong flag away before anything else', () => {
    const board = drawnBoard(3, '1f1?????f1f1');
    expect(findHint(board, 0)).toMatchObject({ move: 'unflag', cell: 8 });
  });

  it('leaves a wrong flag for later if it is out of the player’s reach', () => {
    const board = drawnBoard(3, '1f1?????f1f1');
    expect(findHintFor(board, { near: 0, reach: 5, usesFlags: true })).toMatchObject({ cell: 3 });
  });

  it('leads a player who uses no flags through Expert by safe cells alone', () => {
    const { minefield, start } = generateNoGuess(PRESETS.expert, { random: seeded('no flags') });
    const board = new Board(minefield);
    board.reveal(start);
    while (board.status === 'playing') {
      const hint = findHintFor(board, { near: start, reach: 12, usesFlags: false });
      expect(hint.move).toBe('reveal');
      expect(hint.knownMines.every((mine) => minefield.isMine(mine))).toBe(true);
      if (!hint.reason.kind.includes('count') && hint.candidates.length <= 14) {
        expect(followsFromItsCells(board, hint)).toBe(true);
      }
      board.reveal(hint.cell);
    }
    expect(board.status).toBe('won');
  });

  it('stays near the player', () => {
    const board = drawnBoard(3, '1f1??????1f1');
    expect([0, 11].map((near) => findHint(board, near).cell)).toEqual([3, 8]);
  });

  it('offers the safest guess where a flag only seems to settle it', () => {
    const board = drawnBoard(2, '1f???', '?????');
    const hint = findHint(board, 0);
    expect(hint).toMatchObject({ kind: 'guess', exact: true });
    expect(hint.risk).toBeCloseTo(1 / 6);
    expect(cellsNamed(board, 'E1 E2')).toContain(hint.cell);
  });

  it('is null once every safe cell is open', () => {
    expect(findHint(drawnBoard(1, '1?', '11'))).toBeNull();
  });

  it.each([false, true])('after hint clears an Expert board (hard: %s)', (hard) => {
    const random = seeded('hints');
    const kinds = new Set();
    for (let game = 0; game < 4; game++) {
      const { minefield, start } = generateNoGuess(PRESETS.expert, { hard, random });
      const board = new Board(minefield);
      let near = start;
      board.reveal(start);
      while (board.status === 'playing') {
        const hint = findHint(board, near);
        expect(hint.kind).toBe('proof');
        expect(board.faceOf(hint.cell)).toBe(HIDDEN);
        expect(hint.isMine).toBe(minefield.isMine(hint.cell));
        expect(hint.knownMines.every((mine) => board.faceOf(mine) === FLAG)).toBe(true);
        if (!hint.reason.kind.includes('count') && hint.candidates.length <= 14) {
          expect(followsFromItsCells(board, hint)).toBe(true);
        }
        if (hint.reason.kind === 'cases') expect(hint.reason.numbers.length).toBeLessThan(16);
        kinds.add(hint.reason.kind);
        if (hint.move === 'flag') board.mark(hint.cell, 'flag');
        else board.reveal(hint.cell);
        near = hint.cell;
      }
      expect(board.status).toBe('won');
      expect(board.cells).not.toContain(HIT);
    }
    expect([...kinds].some((kind) => kind.startsWith('cases'))).toBe(hard);
  });
});
