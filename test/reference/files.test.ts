import { readdirSync, readFileSync } from 'node:fs';
import { describeFile, makeReplayFile, parseFile } from '@sappers/formats';
import { expect, test } from 'vitest';
import { runSappers } from '../support/terminal.ts';
import { readJsonLines, referencePath } from './data.ts';

const read = (...names) => parseFile(readFileSync(referencePath(...names)));

const replays = readFileSync(referencePath('replays', 'expected.tsv'), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'));

test.each(readJsonLines('boards', 'expected.jsonl'))('$file is its board', ({ file, rows }) => {
  expect(read('boards', file).layout.minefield.toRows()).toEqual(rows);
});

test.each(replays)(
  '%s replays to its outcome and time, and so does our RAWVF of it',
  (name, width, height, mines, bbbv, outcome, timeMs) => {
    const file = read('replays', name);
    const description = describeFile(file);
    expect(description).toMatchObject({
      width: Number(width),
      height: Number(height),
      mines: Number(mines),
      bbbv: Number(bbbv),
      game: { outcome, timeMs: Number(timeMs) },
    });

    const copy = parseFile(makeReplayFile(file.replay, 1, file.player));
    expect(describeFile(copy)).toEqual(description);
    expect(copy.player).toBe(file.player);
    expect([...file.notes, ...copy.notes]).toEqual([]);
  },
);

test.each([
  ['r01.rawvf', 'r13.avf'],
  ['r02.rawvf', 'r18.avf'],
  ['r10.rawvf', 'r14.avf'],
])('%s and %s are the same game', (rawvf, avf) => {
  const [text, binary] = [read('replays', rawvf), read('replays', avf)];
  expect(binary.replay.actions).toEqual(text.replay.actions);
});

test('names in GBK and UTF-8 are read', () => {
  expect(read('replays', 'r14.avf').player).toBe('某某xxxxxxxx');
  expect(read('replays', 'r06.rawvf').player).toBe('某某某某某某');
});

test('every replay has its expected values', () => {
  const files = readdirSync(referencePath('replays')).filter((name) => /^r\d/.test(name));
  expect(replays.map(([name]) => name).toSorted()).toEqual(files.toSorted());
});

test('clicks are counted as other readers count them', () => {
  const clicksIn = (name) => describeFile(read('replays', name)).game.clicks;
  const stated = /RAW_Clicks: (\d+)/.exec(
    readFileSync(referencePath('replays', 'r05.rawvf'), 'utf8'),
  );
  expect(clicksIn('r05.rawvf')).toBe(Number(stated[1]));
  expect(clicksIn('r13.avf')).toBe(20);
});

const BOARD = { width: 4, height: 3, mines: 3, rows: ['*...', '..*.', '...*'] };
const WON = { ...BOARD, outcome: 'won', timeMs: 3000 };
const ODDS = [1 / 2, 1 / 2, 0, 1 / 3, 0, 0, 1 / 2, 1 / 3, 0, 0, 1 / 2, 1 / 3];
/** What the command prints for each file: its JSON, or its error. */
const TYPED = [
  ['right-first-chord.rawvf', 'inspect', { clicks: 3, bbbv: 2 }],
  ['left-click-chord.rawvf', 'inspect', WON],
  ['no-mines-line.rawvf', 'inspect', WON],
  ['spreadsheet-blank-cells.txt', 'inspect', BOARD],
  ['two-boards.txt', 'inspect', { error: expect.stringContaining('Line 4 is blank') }],
  ['ones-and-zeros.txt', 'inspect', BOARD],
  ['commas.csv', 'inspect', BOARD],
  ['mines-with-numbers.txt', 'inspect', BOARD],
  ['x-for-mine.txt', 'inspect', BOARD],
  ['code-fence.txt', 'inspect', BOARD],
  ['link-in-sentence.txt', 'inspect', BOARD],
  ['generate-output.json', 'inspect', BOARD],
  ['position.mine', 'solve', { p: ODDS.map((odds) => expect.closeTo(odds, 9)) }],
  ['position-x-hidden.txt', 'solve', { error: expect.stringContaining('x is read as a mine') }],
];

test.each(TYPED)('%s gives its right value to %s', (name, command, expected) => {
  const { status, stdout, stderr } = runSappers([command, referencePath('typed', name), '--json']);
  expect(status === 0 ? JSON.parse(stdout) : { error: stderr }).toMatchObject(expected);
});

test('every typed file has its expected value', () => {
  const files = readdirSync(referencePath('typed')).filter((name) => name !== 'README.md');
  expect(TYPED.map(([name]) => name).toSorted()).toEqual(files.toSorted());
});
