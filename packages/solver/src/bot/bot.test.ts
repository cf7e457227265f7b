import { Board, FLAG, HIT, isShut, layMines, neighbours, PRESETS } from '@sappers/model';
import { describe, expect, it } from 'vitest';
import { drawnBoard } from '../../../../test/support/drawn-board.ts';
import { seeded } from '../../../../test/support/seeded.ts';
import { generateNoGuess, planNearby, playOut, think } from '../index.ts';

/** Plays a no-guess board to its end, going on after a mine. */
function playAlone(size, { strength, isRival, hard = false }, random) {
  const { minefield, start } = generateNoGuess(size, { hard, random });
  const board = new Board(minefield, { lives: Infinity });
  const game = { ms: 0, moves: 0, thoughts: 0, hits: 0 };
  let cursor = start;
  board.reveal(start);
  while (board.status === 'playing') {
    const mayFlag = board.flagsLeft > 0;
    const nearby = planNearby(board, cursor, mayFlag);
    const plan = nearby ?? think({ board, near: cursor, mayFlag, hunt: null });
    const { move, lookMs, travelMs } = playOut(plan, board, { strength, random, cursor, isRival });
    if (move.type === 'mark') board.mark(move.cell, move.mark);
    else game.hits += board[move.type](move.cell).hit.length;
    game.ms += lookMs + travelMs;
    game.moves++;
    game.thoughts += Number(!nearby);
    cursor = move.cell;
  }
  return game;
}

const hunting = (board, turn = {}) =>
  think({
    board,
    near: 0,
    mayFlag: false,
    hunt: { number: 7, mayBomb: false, rivalScore: 0, ...turn },
  });

describe('a bot', () => {
  it.each([false, true])(
    'as a teammate never hits a mine, however weak (hard board: %s)',
    (hard) => {
      const random = seeded('teammate');
      for (let game = 0; game < 5; game++) {
        const player = { strength: 'easy', isRival: false, hard };
        expect(playAlone(PRESETS.expert, player, random).hits).toBe(0);
      }
    },
  );

  it('as a rival is faster and surer the stronger it is, and never faster than people', () => {
    const [easy, medium, hard] = ['easy', 'medium', 'hard'].map((strength) => {
      const random = seeded('rival');
      const games = Array.from({ length: 8 }, () =>
        playAlone(PRESETS.expert, { strength, isRival: true }, random),
      );
      const mean = (field) => games.reduce((sum, game) => sum + game[field], 0) / games.length;
      return { seconds: mean('ms') / 1000, hits: mean('hits') };
    });
    expect(easy.seconds).toBeGreaterThan(medium.seconds * 1.5);
    expect(medium.seconds).toBeGreaterThan(hard.seconds * 1.5);
    expect(hard.seconds).toBeGreaterThan(50);
    expect(easy.hits).toBeGreaterThan(medium.hits);
    expect(hard.hits).toBe(0);
  });

  it('seldom needs more than the cells nearby on a large board', () => {
    const size = { width: 70, height: 70, mines: 950 };
    const game = playAlone(size, { strength: 'hard', isRival: true }, seeded('large'));
    expect(game.hits).toBe(0);
    expect(game.thoughts / game.moves).toBeLessThan(0.05);
  });

  it('chords on flags that it has proven, and on no others', () => {
    const proven = drawnBoard(2, '1f1???', '111???');
    expect(planNearby(proven, 2, true).move).toMatchObject({ type: 'chord', flags: [1] });
    const misflagged = drawnBoard(2, '1?1f??', '111???');
    expect(planNearby(misflagged, 2, false).move).toEqual({ type: 'reveal', cell: 9 });
  });

  it('takes away a wrong flag when nothing else is left', () => {
    const { move } = think({
      board: drawnBoard(2, '1f1f???'),
      near: 0,
      mayFlag: false,
      hunt: null,
    });
    expect(move).toEqual({ type: 'mark', cell: 3, mark: 'none' });
  });

  it('is not misled by the edge of the nearby cells, nor by wrong flags', () => {
    const random = seeded('edges');
    const minefield = layMines({ width: 40, height: 30, mines: 220 }, random, null);
    const board = new Board(minefield, { lives: Infinity, flagCap: false });
    for (let run = 0; run < 500; run++) {
      const cell = random(1200);
      if (random(6) === 0) board.mark(cell, 'flag');
      else if (!minefield.isMine(cell)) board.reveal(cell);
      const move = planNearby(board, random(1200), true)?.move;
      if (!move) continue;
      const targets = move.type === 'chord' ? neighbours(board, move.cell) : [move.cell];
      const mines = targets.filter((target) => minefield.isMine(target));
      expect(mines).toEqual(move.flags ?? (move.mark === 'flag' ? [move.cell] : []));
    }
    expect(board.cells).toContain(FLAG);
  });
});

describe('a bot in Hunt', () => {
  it('takes a provable mine before it thinks of its bomb', () => {
    const { move } = hunting(drawnBoard(3, 'X2?????'), { mayBomb: true, rivalScore: 1 });
    expect(move).toEqual({ type: 'reveal', cell: 2, turn: 7 });
  });

  it('else tries a likely one', () => {
    expect(hunting(drawnBoard(3, '???????1?????')).move.cell).toBeOneOf([6, 8]);
  });

  it('bombs untouched ground once the rival is half-way', () => {
    const board = { width: 10, height: 5, mines: 11, cells: new Uint8Array(50).fill(9) };
    for (const cell of [0, 11, 22]) board.cells[cell] = HIT;
    expect(hunting(board, { mayBomb: true, rivalScore: 2 }).move.type).toBe('reveal');
    const { move } = hunting(board, { mayBomb: true, rivalScore: 3 });
    expect(move.type).toBe('bomb');
    expect(
      neighbours(board, move.cell, 2).filter((cell) => isShut(board.cells[cell])),
    ).toHaveLength(24);
  });
});
