import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seeded } from '../../../test/support/seeded.ts';
import {
  bbbvOf,
  Board,
  HIDDEN,
  isOpen,
  layMines,
  makeBoardText,
  makeCellName,
  makeRows,
  Minefield,
  neighbours,
  parseCellName,
} from './index.ts';

/** Plays moves such as `flag A1, reveal C3` on rows separated by slashes. */
function play(layout, moves, options) {
  const board = new Board(Minefield.fromRows(layout.split('/')), options);
  for (const move of moves.split(', ')) {
    const [verb, name] = move.split(' ');
    const cell = parseCellName(board, name);
    if (verb === 'reveal' || verb === 'chord') board[verb](cell);
    else board.mark(cell, verb);
  }
  return board;
}
const shown = (board) => makeRows(board).join('/');

test.each([
  ['a number opens alone', '*../.../..*', 'reveal B1', '?1?/???/???', 'playing'],
  ['a zero opens its neighbours', '*../.../..*', 'reveal C1', '?10/?21/???', 'playing'],
  ['the last safe cell wins', '*../...', 'reveal C1, reveal A2', '?10/110', 'won'],
  ['a mine loses', '*../...', 'reveal A1', 'X??/???', 'lost'],
  ['nothing moves after the end', '*../...', 'reveal A1, reveal C1, flag B1', 'X??/???', 'lost'],
  ['flags never win', '*../...', 'flag A1', 'f??/???', 'playing'],
  ['a flagged cell cannot be revealed', '*../...', 'flag A1, reveal A1', 'f??/???', 'playing'],
  ['a question mark can', '*../...', 'question B1, reveal B1', '?1?/???', 'playing'],
  ['an open cell cannot be marked', '*../...', 'reveal B1, flag B1', '?1?/???', 'playing'],
  ['flagging twice leaves a flag', '*../...', 'flag A1, flag A1', 'f??/???', 'playing'],
  [
    'a flood opens question marks, not flags',
    '*.../....',
    'flag D2, question C2, reveal D1',
    '?100/?10f',
    'playing',
  ],
  [
    'a chord opens the other neighbours',
    '*../...',
    'reveal B1, flag A1, chord B1',
    'f10/110',
    'won',
  ],
  ['a chord needs its flags', '*../...', 'reveal B1, chord B1', '?1?/???', 'playing'],
  [
    'a chord needs no more than its flags',
    '*../..*',
    'reveal A2, flag A1, flag B1, chord A2',
    'ff?/1??',
    'playing',
  ],
  [
    'a chord on a wrong flag hits the mine',
    '*../...',
    'reveal A2, flag B1, chord A2',
    'Xf?/11?',
    'lost',
  ],
])('%s', (_, layout, moves, expected, status) => {
  const board = play(layout, moves);
  expect([shown(board), board.status]).toEqual([expected, status]);
});

describe('with several lives', () => {
  test('a hit mine counts as a flag, for chords and for the counter', () => {
    const board = play('*../..*', 'reveal A1, reveal A2, chord A2', { lives: 2 });
    expect([shown(board), board.flagsLeft, board.status]).toEqual(['X2?/12?', 1, 'playing']);
  });

  test('a chord costs one life, however many mines it hits', () => {
    const board = play('*.*/.../...', 'reveal B2, flag A3, flag C3, chord B2', { lives: 2 });
    expect([shown(board), board.status]).toEqual(['X2X/121/f0f', 'playing']);
  });

  test('a move that takes the last life loses, even if it opens the last safe cell', () => {
    const last = new Board(Minefield.fromRows(['.*', '..']));
    last.open([0, 1, 2, 3]);
    expect([last.opened, last.status]).toEqual([3, 'lost']);
  });
});

test('flags run out at the mine count, unless the cap is off', () => {
  const capped = play('*../...', 'flag B1');
  expect([capped.flagsLeft, capped.mark(2, 'flag'), capped.mark(2, 'question')]).toEqual([
    0,
    'no-flags-left',
    'changed',
  ]);
  expect(play('*../...', 'flag B1, flag C1', { flagCap: false }).flagsLeft).toBe(-1);
});

test('a cell off the board does nothing', () => {
  const board = new Board(Minefield.fromRows(['*.', '..']));
  for (const cell of [-1, 4, 1.5, NaN]) {
    expect([board.reveal(cell).opened, board.chord(cell).opened, board.mark(cell, 'flag')]).toEqual(
      [[], [], 'unchanged'],
    );
  }
  expect(shown(board)).toBe('??/??');
});

test('after the game all mines show, with hits and wrong flags marked, as labelled text', () => {
  const board = play('*.*./*...', 'flag A1, flag D1, question B2, reveal B1, reveal C1');
  board.showMines();
  expect(makeBoardText(board)).toBe(['4x2/3', '  A B C D', '1 f 3 X w', '2 * q ? ?'].join('\n'));
});

test('a million cells with one mine open in one reveal', () => {
  const mined = new Uint8Array(1_000_000);
  mined[0] = 1;
  const board = new Board(new Minefield({ width: 1000, height: 1000 }, mined));
  expect(board.reveal(500_500).opened.length).toBe(999_999);
  expect(board.status).toBe('won');
});

test('a minefield gives nothing away to JSON', () => {
  expect(JSON.stringify(Minefield.fromRows(['*.', '..']))).toBe('{"width":2,"height":2,"mines":1}');
});

const minefields = fc
  .record({
    width: fc.integer({ min: 2, max: 12 }),
    height: fc.integer({ min: 2, max: 12 }),
    seed: fc.nat(),
  })
  .map(({ width, height, seed }) => {
    const random = seeded(seed);
    return layMines(
      { width, height, mines: 1 + random(Math.floor((width * height) / 3)) },
      random,
      null,
    );
  });

test('every number is the count of the mines around it', () => {
  const counted = (minefield) => {
    for (let cell = 0; cell < minefield.width * minefield.height; cell++) {
      const mines = neighbours(minefield, cell).filter((other) => minefield.isMine(other));
      expect(minefield.numberAt(cell)).toBe(mines.length);
    }
  };
  fc.assert(fc.property(minefields, counted), { seed: 1 });
});

test('3BV is the number of reveals that clear a board, zeros first', () => {
  const cleared = (minefield) => {
    const board = new Board(minefield);
    const safe = [...board.cells.keys()].filter((cell) => !minefield.isMine(cell));
    safe.sort((a, b) => minefield.numberAt(a) - minefield.numberAt(b));
    const reveals = safe.filter((cell) => board.faceOf(cell) === HIDDEN && board.reveal(cell));
    expect(reveals.length).toBe(bbbvOf(minefield));
    expect(safe.every((cell) => isOpen(board.faceOf(cell)))).toBe(true);
  };
  fc.assert(fc.property(minefields, cleared), { seed: 2 });
});

test.each([
  [0, 'A1'],
  [6002, 'C7'],
  [25, 'Z1'],
  [26, 'AA1'],
  [702, 'AAA1'],
  [999_999, 'ALL1000'],
])('cell %i of the largest board is %s', (cell, name) => {
  const grid = { width: 1000, height: 1000 };
  expect(makeCellName(grid, cell)).toBe(name);
  expect(parseCellName(grid, ` ${name.toLowerCase()} `)).toBe(cell);
});

test.each(['J1', 'A10', 'A0', '7C', 'A', ''])('"%s" names no cell of a Beginner board', (name) => {
  expect(parseCellName({ width: 9, height: 9 }, name)).toBeNull();
});
