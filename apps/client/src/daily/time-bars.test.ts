import { expect, test } from 'vitest';
import { timeAtShare, timeBarsOf } from './time-bars.ts';

const times = [
  { timeMs: 31_000, count: 10 },
  { timeMs: 39_000, count: 20 },
  { timeMs: 100_000, count: 9 },
  { timeMs: 1_000_000, count: 1 },
];

test('one very slow try goes in the last bar, and leaves the others their spread', () => {
  const filled = timeBarsOf(times, 104_321).filter(({ count }) => count > 0);
  expect(filled).toEqual([
    { fromMs: 30_000, count: 30, isOwn: false },
    { fromMs: 100_000, count: 9, isOwn: true },
    { fromMs: 110_000, count: 1, isOwn: false },
  ]);
});

test('the middle time counts tries, not distinct times', () => {
  expect(timeAtShare(times, 0.5)).toBe(39_000);
});
