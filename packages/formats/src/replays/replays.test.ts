import { makeRows } from '@sappers/model';
import { describe, expect, test } from 'vitest';
import { BINARY_REPLAYS, earlyMvf, evf, mvf, rmv } from '../../../../test/support/replay-files.ts';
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
  [
    'a right press that changes nothing is no click if it goes on to chord',
    'lr B1, rc B1, lc B1, lr B1, rr B1, rc B1, lc B1, rr B1, lr B1',
    ['reveal 1', 'chord 1', 'chord 1'],
  ],
  ['a right click on a number is a click', 'lr B1, rc B1, rr C1', ['reveal 1', 'flag 1']],
  ['so is one that is never released', 'lr B1, rc B1', ['reveal 1', 'flag 1']],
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

test('with SuperClick a left click on a number chords, and the Mines line may be missing', () => {
  const text = rawvf(ROWS, linesOf('lr A3, rc A1, rr A1, lr A2'), ['SuperClick: On']);
  const file = parseFile(text.replace('Mines: 3\n', ''));
  expect(movesOf(file)).toEqual(['reveal 8', 'flag 0', 'chord 4']);
  expect(describeFile(file)).toMatchObject({ mines: 3, game: { clicks: 3 } });
});

/** Binary replays hold no release without its press. */
const clicked = (cells) =>
  cells
    .split(' ')
    .map((cell) => `lc ${cell}, lr ${cell}`)
    .join(', ');
const OPENING = `${clicked('A3')}, rc A1, rr A1, rc A2, lc A2, lr A2, rr A2, mc B2, mr B2`;
const WHOLE_GAME = eventsOf(`${OPENING}, ${clicked('C1 D1 D2 C3')}`);

describe.each(Object.entries(BINARY_REPLAYS))('%s', (name, make) => {
  const format = name.slice(0, 3).toLowerCase();

  test('gives its board, player, moves and time', () => {
    const file = parseFile(make(ROWS, WHOLE_GAME));
    expect(file).toMatchObject({ format, player: 'Ada', notes: [] });
    expect(file.layout.minefield.toRows()).toEqual(ROWS);
    const moves = 'reveal 8, flag 0, chord 4, chord 5, reveal 2, reveal 3, reveal 7, reveal 10';
    expect(movesOf(file).join(', ')).toBe(moves);
    expect(describeFile(file).game).toMatchObject({ outcome: 'won', timeMs: 16_000, clicks: 8 });
  });

  test('says that it may be cut if it stops before the end that it states', () => {
    const { notes } = parseFile(make(ROWS, eventsOf(OPENING), { timeMs: 16_000 }));
    expect(notes.map(({ message }) => message)).toEqual([
      expect.stringMatching(/may be cut: .* at 8.00 seconds, .* at 16.00 seconds/),
    ]);
    expect(parseFile(make(ROWS, eventsOf(OPENING), { timeMs: 8000 })).notes).toEqual([]);
  });

  test('is refused as cut short wherever its bytes end before its game does', () => {
    const whole = make(ROWS, WHOLE_GAME);
    const cuts = Array.from(whole.subarray(18), (_, index) =>
      parseFile(whole.subarray(0, 18 + index)),
    );
    const results = cuts.map((cut) => cut.message?.split(':')[0] ?? describeFile(cut).game.outcome);
    const refusal = `The ${format.toUpperCase()} replay is cut short`;
    expect(new Set([...results, 'won'])).toEqual(new Set([refusal, 'won']));
  });
});

test.each([
  [
    ['Status: Won'],
    'lr B1',
    /may be cut: it stops unfinished at 0.00 seconds, but says .* was won\.$/,
  ],
  [['Time: 7,5'], 'lr B1, mv B1', /may be cut: .* at 1.00 seconds, .* ended at 7.50 seconds/],
  [['Status: Won'], 'lr A1', /says that its game was won, but by its moves it was lost/],
])('a RAWVF header of %j over %s gets a note', (header, script, note) => {
  const { notes } = parseFile(rawvf(ROWS, linesOf(script), header));
  expect(notes.map(({ message }) => message)).toEqual([expect.stringMatching(note)]);
});

test("EVF's flags in advance, second buttons and toggles become moves", () => {
  const events = eventsOf('pf A1, l A3, l A3, lc A2, cc A2, lr A2, r A2, m B2, m B2, r D3');
  for (const version of [3, 4]) {
    const moves = movesOf(parseFile(evf(ROWS, events, { version })));
    expect(moves).toEqual(['flag 0', 'reveal 8', 'chord 4', 'chord 5', 'flag 11']);
  }
});

test("RMV's flags in advance and question marks become moves", () => {
  const file = parseFile(rmv(ROWS, eventsOf('rc A1'), { flags: [[0, 0]], marks: true }));
  expect(movesOf(file)).toEqual(['flag 0', 'question 0']);
});

describe('an MVF replay of Clone 0.96 or earlier', () => {
  const rows = ['*.......', ...Array(7).fill('........')];
  const events = eventsOf('lc B1, lr B1, rc A1, rr A1, lc H8');

  test.each([
    ['0.96', 'Ada'],
    ['0.76', 'Ada'],
    ['0.75', null],
  ])('%s ends with a release that it leaves out', (version, player) => {
    const file = parseFile(earlyMvf(rows, events, version));
    expect(file).toMatchObject({ format: 'mvf', player });
    expect(movesOf(file)).toEqual(['reveal 1', 'flag 0', 'reveal 63']);
    expect(describeFile(file).game.outcome).toBe('won');
  });

  test('is refused if a cut in its checksum makes its time too short', () => {
    const slow = events.map(([ms, ...rest]) => [ms + (ms > 0 ? 840 : 0), ...rest]);
    const cut = earlyMvf(rows, slow, '0.96').subarray(0, -1);
    expect(parseFile(cut).message).toMatch(/MVF replay is cut short or damaged/);
  });

  test('is refused if it is cut among its samples', () => {
    const cut = earlyMvf(rows, events, '0.96').subarray(0, 40);
    expect(parseFile(cut).message).toMatch(/MVF replay is cut short/);
  });
});

test.each([
  [evf(ROWS, [], { mode: 11 }), /a recursive mode/],
  [rmv(ROWS, [], { mode: 2 }), /cheat mode/],
  [mvf(ROWS, [], { mode: 4 }), /cheat mode/],
  [evf(ROWS, [], { version: 5 }), /EVF replay of version 5, and Sappers reads up to 4/],
  [rmv(ROWS, [], { version: 3 }), /RMV replay of version 3/],
  [evf(ROWS, []).fill(4, 6, 7), /damaged at byte \d+: the board has 3 mines, not 4/],
])('binary replay %# is refused with its cause', (content, message) => {
  expect(parseFile(content).message).toMatch(message);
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

test('an AVF replay that stops before the time in its summary may be cut', () => {
  const { notes } = parseFile(avf(ROWS, eventsOf('lr B1'), { timeMs: 5420 }));
  expect(notes.map(({ message }) => message)).toEqual([
    expect.stringMatching(/may be cut: .* ended at 5.42 seconds/),
  ]);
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

test('a cut AVF file is not taken for the MBF board that its first bytes could begin', () => {
  const whole = Buffer.from(avf(ROWS, eventsOf(WIN)));
  whole.set([52, 30, 1, 12, 31]);
  expect(parseFile(whole.subarray(0, 30)).message).toMatch(/^The AVF replay is cut short/);
});

test("a RAWVF file may hold the words of Minegauler's JSON", () => {
  expect(parseFile(rawvf(ROWS, [], ['Comment: "mine_coords"'])).format).toBe('rawvf');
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

  test('a game is written with as many clicks as it had, wasted ones included', () => {
    const { replay } = parseFile(rawvf(ROWS, linesOf(OPENING)));
    const wasted = [0, 8].map((cell) => ({
      ...replay.actions[2],
      move: { type: 'mark', cell, mark: 'flag' },
    }));
    const actions = replay.actions.toSpliced(3, 0, ...wasted);
    const copy = parseFile(makeReplayFile({ ...replay, actions }, 1, null));
    expect(describeFile(copy).game.clicks).toBe(4 + 2);
    expect(copy.notes).toEqual([]);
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
