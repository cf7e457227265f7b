import { expect, test } from 'vitest';
import { ghostShareAt } from './ghost-pace.ts';

test.each([
  [0, 0.1],
  [500, 0.125],
  [1000, 0.2],
  [4000, 0.2375],
  [5000, 0.25],
  [Infinity, 0.25],
])('at %d ms, a ghost that got a quarter of the way has cleared %d', (elapsedMs, share) => {
  expect(ghostShareAt({ pace: [0, 0, 1000, 1000, 5000] }, elapsedMs)).toBeCloseTo(share, 6);
});

test('a ghost that opened nothing stays at the start', () => {
  expect(ghostShareAt({ pace: [] }, 9000)).toBe(0);
});
