import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseFile } from '@sappers/formats';
import { afterAll, expect, test } from 'vitest';
import { avf, rawvf } from '../support/replays.ts';
import { runSappers } from '../support/terminal.ts';

const ROWS = ['*...', '..*.', '...*'];
const BOARD = { width: 4, height: 3, mines: 3, rows: ROWS, bbbv: 6 };
const LOSS = [
  [0, 'lr', 24, 8],
  [1250, 'lr', 8, 8],
];

const folder = mkdtempSync(join(tmpdir(), 'sappers-files-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
const inspected = (source, input) =>
  JSON.parse(runSappers(['inspect', source, '--json'], input).stdout);

test('inspect takes a board as a file, on standard input or as a link', () => {
  expect(inspected(saved('misnamed.avf', '4x3:1,2,m3a5\r\n'))).toEqual(BOARD);
  expect(inspected('-', ROWS.join('\n'))).toEqual(BOARD);
  expect(inspected('https://example.org/#/?b=43&m=g88')).toEqual(BOARD);
});

test('an AVF replay converts to RAWVF with the same outcome and time', () => {
  const copy = join(folder, 'copy.RAWVF');
  expect(runSappers(['convert', saved('game.avf', avf(ROWS, LOSS)), copy]).status).toBe(0);
  expect(inspected(copy)).toEqual({ ...BOARD, outcome: 'lost', timeMs: 1250, clicks: 2 });
});

test("a replay's game ID starts where its player did", () => {
  const { stdout } = runSappers(['convert', '-', '--to', 'tatham'], avf(ROWS, LOSS));
  expect(stdout).toBe('4x3:1,0,m3a5\n');
});

test('a note goes to standard error, beside the JSON', () => {
  const cut = rawvf(ROWS, ['0 rc (8 8)'], ['Status: Won']);
  const { status, stdout, stderr } = runSappers(['inspect', '-', '--json'], cut);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ outcome: 'unfinished', clicks: 1 });
  expect(stderr).toMatch(/^note: The replay may be cut: .*\n$/);
});

test('what generate and inspect print for people reads back', () => {
  const generated = runSappers(['generate', '--seed', 'a']).stdout;
  const described = runSappers(['inspect', '-'], generated).stdout;
  expect(described).toMatch(/^Start +P9$/m);
  expect(inspected('-', described).rows).toEqual(parseFile(generated).layout.minefield.toRows());
});

test('solve reads .mine positions without looking at their hidden mines, and its own output', () => {
  const printed = runSappers(['solve', '-'], '2x2x1\nmh\n11\nSigned\n3x2x2\n?HF\n121').stdout;
  const odds = runSappers(['solve', '-', '--json'], printed).stdout;
  expect(odds).toBe('{"p":[0.5,0.5,0,0]}\n{"p":[1,0,1,0,0,0]}\n');
});

test('convert replaces a file only when told to', () => {
  const path = saved('kept.mbf', 'precious');
  expect(runSappers(['convert', '4x3:u821', path]).stderr).toContain('Add --force');
  expect(readFileSync(path, 'utf8')).toBe('precious');
  runSappers(['convert', '4x3:u821', path, '--force']);
  expect([...readFileSync(path)]).toEqual([4, 3, 0, 3, 0, 0, 2, 1, 3, 2]);
});

test("a player's name can't send control codes to the terminal", () => {
  const { stdout } = runSappers(
    ['inspect', '-'],
    rawvf(ROWS, [], ['Player: Eve\x1b[2J\x9b\u202e']),
  );
  expect(stdout).toMatch(/^Player +Eve\ufffd\[2J\ufffd\ufffd$/m);
});

test.each([
  [['inspect', join(folder, 'missing')], /Can't read .*missing: no such file/],
  [['inspect', saved('cut.avf', avf(ROWS, LOSS).subarray(0, 99))], /cut.avf: .* cut short/],
  [['inspect', saved('huge', Buffer.alloc(5e6))], /over the limit of 4 MB/],
  [['inspect', saved('game.mvr', Buffer.from([9, 1, 0, 200]))], /Minesweeper X replay/],
  [['solve', saved('x.txt', '3x2/1\nxxx\n111')], /x is read as a mine that was hit/],
  [['convert', '4x3:u821'], /Say which format/],
  [['convert', '4x3:u821', '--to', 'rawvf'], /a board with no moves/],
])('bad input %# gets one line and exit status 1', (args, message) => {
  const { status, stdout, stderr } = runSappers(args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).toMatch(/^error: .*\n$/);
});
