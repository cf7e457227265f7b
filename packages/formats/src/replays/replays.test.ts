import { makeRows } from '@sappers/model';
import { describe, expect, test } from 'vitest';
import { avf, randomReplay, rawvf } from '../../../../test/support/replays.ts';
import {
  describeFile,
  finalRound,
  layoutAsPlayed,
  makeReplayFile,
  parseFile,
  soloSeats,
} from '../index.ts';
import { playThrough } from './replay.ts';

const ROWS = ['*...', '..*.', '...*'];

/** Events such as `lc B2`, a second apart. */
function eventsOf(script) {
  return script.split(', ').map((event, index) => {
    const [code, [column, row] = 'A1'] = event.split(' ');
    return [index * 1000, code, (column.charCodeAt(0) - 65) * 16 + 8, (row - 1) * 16 + 8];
  });
}
const linesOf = (script) =>
  eventsOf(script).map(([ms, code, x, y]) => `${ms / 1000} ${code} (${x} ${y})`);
const movesOf = ({ replay }) =>
  replay.actions.flatMap(({ move }) => (move ? `${move.mark ?? move.type} ${move.cell}` : []));

const WIN = 'lr A3, lr B1, lr C1, lr D1, lr D2, lr C3';

test.each([
  ['a reveal falls where the button is released', 'lc A1, mv B1, lr B1', ['reveal 1']],
  ['a flag goes down on the press', 'rc A1, rr B1, rc A1, rr A1', ['flag 0', 'none 0']],
  ['both buttons chord once, left released first', 'lc B1, rc B1, lr B1, rr B1', ['chord 1']],
  ['both buttons chord once, right released first', 'lc B1, rc B1, rr B1, lr B1', ['chord 1']],
  ['right, slide, left is a flag and a chord', 'rc A1, lc B1, lr B1, rr B1', ['flag 0', 'chord 1']],
  ['Shift and the middle button chord', 'sc B1, lr B1, mc C1, mr C1', ['chord 1', 'chord 2']],
  ['a release off the board is dropped', 'lc A1, lr E1, lc A1, lr A0, rc A1', ['flag 0']],
  [
    'question marks can be switched on',
    'mt, rc A1, rc A1, rc A1',
    ['flag 0', 'question 0', 'none 0'],
  ],
  ['nothing counts after a mine', 'lr A1, lr B1', ['reveal 0']],
])('%s', (_, script, moves) => {
  expect(movesOf(parseFile(rawvf(ROWS, linesOf(script))))).toEqual(moves);
});

describe.each([
  ['RAWVF', (script) => rawvf(ROWS, linesOf(script))],
  ['AVF', (script) => avf(ROWS, eventsOf(script))],
])('%s', (_, fileOf) => {
  test.each([
    [`rc A1, rr A1, ${WIN}, mv A1`, 'won', 5000],
    ['lr B1, lr C2, lr C1', 'lost', 1000],
    ['lr B1, lr C1, mv A1', 'unfinished', 2000],
    ['rc A1, rr A1', 'unfinished', 0],
  ])('%s is %s after %i ms', (script, outcome, timeMs) => {
    expect(describeFile(parseFile(fileOf(script)))).toMatchObject({
      bbbv: 6,
      game: { outcome, timeMs },
    });
  });

  test('may place more flags than there are mines', () => {
    const { replay } = parseFile(fileOf('rc A1, rc B1, rc C1, rc D1'));
    const [board] = finalRound(replay).boardsSeenBy(1);
    expect(makeRows({ ...replay.settings, cells: board.cells })[0]).toBe('ffff');
  });
});

test('a RAWVF file reads the same with every oddity of real ones', () => {
  const odd = [
    '\ufeffwidth : 4\r\n\r\nHEIGHT:  3\nMines: 3 \nSquareSize: 20\nRAW_3BV/s: 4',
    '*000\r\n00*0\n\n000*\n0.000 start\n-0.37 rc (1 1)\n-0.2 rr (1 1)',
    '0.000 LR 1 3 (19 59)\nnumber0 1 3\n1,001 lr (20 0) (l)\n0.998 lr (-1 5)',
    '0.999 lr (40 0)\n7.8 Solved 3BV: 3 of 6\n2 lr (60 0)\n3 lr (60 20)\n4.5 lr (40 40)\nWon',
  ].join('\n');
  const file = parseFile(odd);
  expect(file.replay.actions.map(({ at }) => at)).toEqual([0, 0, 0, 1001, 1001, 2000, 3000, 4500]);
  expect(describeFile(file).game.outcome).toBe('won');
});

const GBK_NAME = Buffer.from([0xd5, 0xc5, 0xc8, 0xfd]);

test.each([
  ['UTF-8', Buffer.from('Zoë 张'), 'Zoë 张'],
  ['GBK', GBK_NAME, null],
  ['a Western code page', Buffer.from('Müller', 'latin1'), 'M\ufffdller'],
])('a name in %s leaves the game in a RAWVF file as it is', (_, bytes, player) => {
  const game = rawvf(ROWS, linesOf(WIN));
  const file = parseFile(Buffer.concat([Buffer.from('Player: '), bytes, Buffer.from(`\n${game}`)]));
  expect(file.player).toBe(player);
  expect(movesOf(file)).toEqual(movesOf(parseFile(game)));
});

test('a name in AVF is read as GBK', () => {
  expect(parseFile(avf(ROWS, eventsOf(WIN), { name: GBK_NAME })).player).toBe('张三');
});

test("a Windows code page's no-break spaces are spaces in RAWVF", () => {
  const game = rawvf(ROWS, linesOf(WIN));
  const saved = Buffer.from(game.replaceAll(' ', '\xa0'), 'latin1');
  expect(movesOf(parseFile(saved))).toEqual(movesOf(parseFile(game)));
});

test('AVF says whether question marks are on', () => {
  const file = parseFile(avf(ROWS, eventsOf('rc A1, rc A1'), { marks: true }));
  expect(movesOf(file)).toEqual(['flag 0', 'question 0']);
});

test.each([
  ['Width: 4\nHeight: 3\nMin', /cut short: it ends at line 3, before its board/],
  [rawvf(ROWS, []).replace('Height: 3\n', ''), /no "Height:" line/],
  [rawvf(ROWS, []).replace('Width: 4', 'Width: four'), /Line 2 gives Width as "four"/],
  [rawvf(ROWS, []).replace('Mines: 3', 'Mines: 2'), /says "Mines: 2", but .* line 6 has 3/],
  [rawvf(ROWS, []).replace('000*\n', ''), /Line 8 should be row 3 of the board/],
  [rawvf(ROWS, []).replace('000*\n', '000*\n0000\n'), /Line 9 is one row more/],
  [rawvf(ROWS, ['0.5 lr 1 1 (8 ']), /Line 10 is cut short or damaged/],
  [rawvf(ROWS, [], ['Level: Marathon']), /Line 2 .* several boards/],
  [rawvf(ROWS, [], ['Mode: cheat']), /cheat mode/],
  [rawvf(ROWS, [], ['SuperClick: On']), /SuperClick/],
])('damaged or foreign RAWVF %# is refused with its cause and place', (content, message) => {
  expect(parseFile(content).message).toMatch(message);
});

test('an AVF file cut anywhere before the end of its game is refused as that', () => {
  const whole = avf(ROWS, eventsOf(WIN));
  const endOfGame = whole.indexOf('cs=') - 8;
  for (let length = 6; length < endOfGame; length++) {
    const message = parseFile(whole.subarray(0, length)).message;
    expect(message).toContain(`cut short: it ends after ${length} bytes`);
  }
});

test('a board is played again from where its game began', () => {
  const { replay } = parseFile(rawvf(ROWS, linesOf('rc A1, rr A1, lr D2, lr B1')));
  expect(layoutAsPlayed(replay).start).toBe(7);
});

describe('writing RAWVF', () => {
  /** The seat's board and time when its game ended as RAWVF sees it: at the first mine. */
  function endOf(replay, seat) {
    let end;
    for (const { round, timeMs } of playThrough(replay)) {
      const { hits, status } = round.player(seat);
      const faces = Array.from(round.boardsSeenBy(seat)[0].cells);
      // Whether the mines are on show depends on the mode.
      end = { timeMs, hits, open: faces.map((face) => (face <= 8 ? face : null)) };
      if (hits > 0 || status !== 'playing') break;
    }
    return end;
  }

  test.each([
    ['alone', { seats: [1], lives: 3 }],
    ['in a race', { seats: [1, 2], mode: 'race' }],
  ])('any game played %s reads back to the same board and time', (_, options) => {
    const outcomes = new Set();
    for (let seed = 0; seed < 60; seed++) {
      const replay = randomReplay(seed, { ...options, moves: 20 + seed * 10 });
      const seat = options.seats.at(-1);
      const copy = parseFile(makeReplayFile(replay, seat, 'Ada'));
      expect(endOf(copy.replay, 1)).toEqual(endOf(replay, seat));
      outcomes.add(describeFile(copy).game.outcome);
    }
    expect(outcomes).toEqual(new Set(['won', 'lost', 'unfinished']));
  });

  test('flags that the host cleared are taken off, so that later reveals still count', () => {
    const { replay } = parseFile(rawvf(ROWS, linesOf('lr A3, rc B1, rr B1, lr B1')));
    const actions = replay.actions.toSpliced(3, 0, { type: 'clearFlags', at: 2000, seat: 1 });
    const copy = parseFile(makeReplayFile({ ...replay, actions }, 1, null));
    expect(movesOf(copy)).toEqual(['reveal 8', 'flag 1', 'none 1', 'reveal 1']);
  });

  test('a name stays on its line', () => {
    const file = parseFile(makeReplayFile(randomReplay(1), 1, 'Eve\nBoard:\r\x1b[2J'));
    expect(file.player).toBe('Eve Board:  [2J');
  });

  test.each(['coop', 'contest'])('a shared board in %s is refused', (mode) => {
    const replay = randomReplay(1, { mode, seats: [1, 2] });
    expect(soloSeats(replay)).toEqual([]);
    expect(makeReplayFile(replay, 1, null).message).toMatch(/this board was shared/);
  });
});
