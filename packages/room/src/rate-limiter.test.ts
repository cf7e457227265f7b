import { expect, test } from 'vitest';
import { manualClock } from '../../../test/support/clock.ts';
import { RateLimiter } from './rate-limiter.ts';

function limiterOf(perSecond, burst) {
  const clock = manualClock();
  return { clock, limiter: new RateLimiter({ perSecond, burst }, clock) };
}

test('a key gets its burst, then its rate, and never more than a burst after a rest', () => {
  const { clock, limiter } = limiterOf(2, 3);
  const taken = (key) => Array.from({ length: 9 }, () => limiter.take(key)).filter(Boolean).length;

  expect([taken('ada'), taken('bob'), limiter.waitMs('ada')]).toEqual([3, 3, 500]);
  clock.advance(1000);
  expect(taken('ada')).toBe(2);
  clock.advance(60_000);
  expect(taken('ada')).toBe(3);
});

test('a debt has to be waited off, however many other keys come and go', () => {
  const { clock, limiter } = limiterOf(1, 10);
  limiter.charge('ada', 1010);
  for (let other = 0; other < 999; other++) {
    limiter.take(other);
    clock.advance(1000);
  }

  expect([limiter.waitMs('ada', 0), limiter.take('ada')]).toEqual([1000, false]);
  clock.advance(2000);
  expect(limiter.take('ada')).toBe(true);
});

test('a clock that is set back an hour locks nobody out for that hour', () => {
  const { clock, limiter } = limiterOf(1, 1);
  limiter.take('ada');
  clock.advance(-3_600_000);
  expect(limiter.take('ada')).toBe(false);
  clock.advance(1000);
  expect(limiter.take('ada')).toBe(true);
});
