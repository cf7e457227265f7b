import { findHint } from '@sappers/solver';
import { expect, test } from 'vitest';
import { drawnBoard } from '../../../../test/support/drawn-board.ts';
import { hintLesson } from './hint.ts';

function lessonOn(mines, ...rows) {
  const board = drawnBoard(mines, ...rows);
  return hintLesson(board, findHint(board, 0));
}

test.each([
  ['"Just begin", when any cell opens', ['???????'], ['1??????'], true],
  ['"Just begin", when a flag is set', ['???????'], ['f??????'], false],
  ['a mine, when it is flagged', ['1?1????'], ['1f1????'], true],
  ['a mine, when a cell beside it opens', ['1??', '11?'], ['1?1', '11?'], true],
  ['a safe cell, when a cell far away opens', ['1f1????'], ['1f1???1'], false],
  ['a guess, when any cell opens', ['1f???', '?????'], ['1f???', '1????'], true],
])('whether a hint is stale: %s', (_, then, now, isStale) => {
  const mines = then.join('').length === 6 ? 1 : 2;
  expect(lessonOn(mines, ...then).isStale(drawnBoard(mines, ...now))).toBe(isStale);
});

test('a pair is drawn as two outlines, and told with the mines that each number still needs', () => {
  const steps = lessonOn(2, '????', '11??').steps();
  expect([...steps[0].highlights]).toEqual([
    [4, 'first'],
    [5, 'second'],
  ]);
  expect(steps[1].text).toBe(
    'For the 1 at A2, the cells with both outlines must hold 1 mine. That is all that the 1 at B2 needs.',
  );
});
