import { FLAG, HIDDEN, HIT, MINE, parseCellName, QUESTION, WRONG_FLAG } from '@sappers/model';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { summariseChange } from '../change-summary.ts';
import { Announcer } from './announcer.ts';
import { describeCell, describeNeighbours } from './describe.ts';

const [ADA, BEN, CAT, DEV, EVE] = [1, 2, 3, 4, 5];
const board = {
  width: 4,
  height: 3,
  mines: 4,
  cells: Uint8Array.of(
    ...[HIDDEN, FLAG, 1, 0],
    ...[HIT, 3, 1, 0],
    ...[QUESTION, MINE, 2, WRONG_FLAG],
  ),
  owners: Uint16Array.of(...[0, BEN, BEN, ADA], ...[ADA, ADA, ADA, ADA], ...[ADA, BEN, ADA, ADA]),
};
const scene = {
  board,
  pendingMarks: new Map(),
  pendingNumbers: new Map(),
  pendingReveals: new Set(),
  start: null,
  seat: ADA,
  nameOf: (seat) => ['', 'Ada', 'Ben', 'Cat', 'Dev', 'Eve'][seat],
  ownership: 'marks',
  cursors: new Map(),
  highlights: new Map(),
  probabilities: null,
};

test.each([
  ['A1, hidden', {}],
  ['A1, hidden, start here', { start: 0 }],
  ['A1, flag', { pendingMarks: new Map([[0, FLAG]]) }],
  ['A1, 2, 1 flag nearby, 1 known mine nearby', { pendingNumbers: new Map([[0, 2]]) }],
  ['C1, 1, 1 flag nearby, by Ben', { pendingNumbers: new Map([[2, 1]]), ownership: 'cells' }],
  ['A1, flag', { won: true }],
  ['B3, flag', { won: true }],
  ['A1, hidden, shown as safe', { highlights: new Map([[0, 'safe']]) }],
  ['A1, hidden, 1% chance of a mine', { probabilities: [0.0001] }],
  ['A1, hidden, 99% chance of a mine', { probabilities: [0.9999] }],
  ['B1, flag, by Ben', {}],
  ['B1, flag', { ownership: 'none' }],
  ['C1, 1, 1 flag nearby', { pendingMarks: new Map([[2, FLAG]]) }],
  ['C1, 1, 1 flag nearby, by Ben', { ownership: 'cells' }],
  ['D1, empty', {}],
  ['A2, exploded mine', {}],
  ['A2, found mine', { ownership: 'mines' }],
  ['B2, 3, 1 flag nearby, 1 known mine nearby', {}],
  ['A3, question mark', {}],
  ['B3, mine', {}],
  ['D3, wrong flag', {}],
])('a cell is read as "%s"', (label, more) => {
  const cell = parseCellName(board, label.split(',')[0]);
  expect(describeCell({ ...scene, ...more }, cell)).toBe(label);
});

test("a cell's neighbours are read in order", () => {
  expect(describeNeighbours(scene, 0)).toBe('B1, flag. A2, exploded mine. B2, 3.');
});

describe('announcements', () => {
  let heard, announcer;
  const play = (seat, ...names) => {
    const cells = names.map((name) => parseCellName(board, name));
    announcer.report(seat, summariseChange(scene, cells));
  };
  beforeEach(() => {
    vi.useFakeTimers();
    heard = [];
    announcer = new Announcer(
      (message) => heard.push(message),
      () => scene,
    );
  });
  afterEach(() => vi.useRealTimers());

  test('that come together are said together, and once', () => {
    for (const message of ['Ben joined', 'Go!', 'Ben joined']) announcer.say(message);
    vi.runAllTimers();
    expect(heard).toEqual(['Ben joined. Go!']);
  });

  test("of one's own move come first, and the others' moves follow in one digest", () => {
    play(BEN, 'C1', 'D1');
    play(ADA, 'D2');
    vi.advanceTimersByTime(1000);
    play(BEN, 'B1', 'C2');
    play(CAT, 'A2');
    vi.runAllTimers();
    expect(heard).toEqual([
      'You opened 1 cell.',
      'Cat hit a mine at A2. Ben opened 3 cells. Ben flagged B1.',
    ]);
  });

  test('of a crowd name only a few', () => {
    for (const seat of [BEN, CAT, DEV, EVE]) play(seat, 'D1');
    vi.runAllTimers();
    expect(heard).toEqual([expect.stringMatching(/Dev opened 1 cell\. 1 more player moved/)]);
  });

  test('of the last round are dropped, and the next digest waits its full time', () => {
    play(BEN, 'B1');
    vi.advanceTimersByTime(3000);
    announcer.dropDigest();
    play(CAT, 'D1');
    vi.advanceTimersByTime(3000);
    expect(heard).toEqual([]);
    vi.runAllTimers();
    expect(heard).toEqual(['Cat opened 1 cell.']);
  });

  test('leave out a change that has nothing to tell', () => {
    play(BEN, 'A1');
    vi.runAllTimers();
    expect(heard).toEqual([]);
  });
});
