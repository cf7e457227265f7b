import { describe, expect, test } from 'vitest';
import { clearsWithoutGuess } from '../support/careful-player.ts';
import { runSappers } from '../support/terminal.ts';

const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const generated = (...args) => jsonLines(runSappers(['generate', '--json', ...args]).stdout);

describe('generate', () => {
  test('prints no-guess boards that an independent checker clears', () => {
    const boards = generated('--board', '30x16/99', '--no-guess', '--count', '5');
    expect(boards).toHaveLength(5);
    for (const { rows, ...rest } of boards) {
      expect(rest).toEqual({ width: 30, height: 16, start: [15, 8] });
      expect(rows.join('').replaceAll('.', '')).toBe('*'.repeat(99));
      expect(clearsWithoutGuess(rows, rest.start, { cases: false })).toBe(true);
    }
  });

  test('gives the same boards for the same seed, and others for another', () => {
    const [first, again, other] = ['a', 'a', 'b'].map((seed) =>
      generated('--seed', seed, '--count', '2'),
    );
    expect(again).toEqual(first);
    expect(new Set([...first, ...other].map(({ rows }) => rows.join())).size).toBe(4);
  });

  test('shows people a game ID that the other commands take', () => {
    const { stdout } = runSappers(['generate', '--seed', 'a']);
    const [, id] = /^Game ID: (.*)$/m.exec(stdout);
    const { rows } = JSON.parse(runSappers(['inspect', id, '--json']).stdout);
    expect(rows).toEqual(generated('--seed', 'a')[0].rows);
  });

  test('--hard alone gives a no-guess board that needs a case analysis', () => {
    const [{ rows, start }] = generated('--board', 'beginner', '--hard');
    expect(clearsWithoutGuess(rows, start, { cases: false })).toBe(false);
    expect(clearsWithoutGuess(rows, start, { cases: true })).toBe(true);
  });

  test.each([
    [['--hard', '--guess'], 'leave --guess out'],
    [['--board', '30x16/200', '--no-guess'], 'takes 1 to 172 mines on 30x16'],
    [['--board', '40x2/5', '--hard'], 'too narrow for --hard'],
    [['--count', '0'], '--count'],
  ])('refuses %j', (args, cause) => {
    const { status, stdout, stderr } = runSappers(['generate', ...args]);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toContain(cause);
  });
});

describe('solve', () => {
  const position = { width: 3, height: 2, mines: 2, rows: ['???', '121'] };
  const line = JSON.stringify(position);
  const answer = { p: [1, 0, 1, 0, 0, 0] };

  test.each([
    ['lines of JSON', `\ufeff${line}\r\n\r\n${line}`, 2],
    ['an indented list', JSON.stringify([position, position], null, 2), 2],
    [
      'a printed board among other lines',
      'Hello.\n3x2/2\n  A B C\n1 ? f ?\n2 1 2 1\n1 flag left.\n',
      1,
    ],
    ['bare rows under a size', '3x2/2\n?F?\n121\n3x2/2\n? ? ?\n1 2 1', 2],
  ])('reads %s', (_, input, count) => {
    const { stdout } = runSappers(['solve', '-', '--json'], input);
    expect(jsonLines(stdout)).toEqual(Array(count).fill(answer));
  });

  test('shows people the odds and the reasons', () => {
    const { stdout } = runSappers(
      ['solve', '-'],
      `${line}\n{"width":2,"height":2,"mines":1,"rows":["??","11"]}`,
    );
    expect(stdout).toContain('1   M   S   M');
    expect(stdout).toMatch(/B1 is safe: the 1 at [AC]2 has all its mines/);
    expect(stdout).toContain('1 50% 50%');
    expect(stdout).toContain('The safest guess is B1, at 50%.');
  });

  test.each([
    [`${line}\n${JSON.stringify({ ...position, rows: ['???', '125'] })}`, /Line 2: .* C2/],
    [JSON.stringify({ ...position, mines: 3 }), /mine count of 3/],
    [JSON.stringify({ ...position, mines: undefined }), /Line 1 needs "mines"/],
    ['3x2/2\n  A B C\n1 ? ?\n2 1 2 1', /Line 3 has 2 cells/],
    ['3x2/2\n???\n121\n000', /Line 4 is a row too many/],
    ['3x2x2\nHHH\n121\n000', /Line 4 is a row too many/],
    ['', /holds no position/],
  ])('names what is wrong with %j', (input, cause) => {
    const { status, stderr } = runSappers(['solve', '-', '--json'], input);
    expect(status).toBe(1);
    expect(stderr).toMatch(cause);
  });
});
