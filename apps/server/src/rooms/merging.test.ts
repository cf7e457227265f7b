import { expect, test } from 'vitest';
import { mergeWaitMs } from './merging.ts';

const waitsAt = (load) => [2, 8, 100].map((connections) => mergeWaitMs(connections, load));

test('with time to spare, only a large room merges its news', () => {
  expect(waitsAt(0.4)).toEqual([0, 0, 40]);
});

test('a room of eight waits longer as time runs short, and a pair never does', () => {
  expect([waitsAt(0.62), waitsAt(1)]).toEqual([
    [0, 10, 40],
    [0, 25, 40],
  ]);
});
