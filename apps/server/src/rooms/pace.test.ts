import { expect, test } from 'vitest';
import { Pace } from './pace.ts';

/** A pace that has seen this many moves a second in rooms of eight, up to the time 5,000. */
function paceAt(movesPerSecond) {
  const pace = new Pace();
  for (let now = 0; now < 5000; now += 1000 / movesPerSecond) pace.allowance(8, now);
  return pace;
}

test('one lively room on an idle server waits less than a millisecond', () => {
  expect(paceAt(16).allowance(8, 5000)).toBeLessThan(1);
});

test('on a busy server a full room waits longest, a pair little, and a lone player not at all', () => {
  const pace = paceAt(2000);
  expect([100, 8, 2, 1].map((players) => pace.allowance(players, 5000))).toEqual([60, 60, 9, 0]);
});

test('the waiting ends soon after the rush', () => {
  expect(paceAt(2000).allowance(8, 10_000)).toBeLessThan(1);
});

test('rooms whose waits end close together wake as one', async () => {
  const pace = new Pace();
  const beat = Math.ceil(performance.now() / 15) * 15 + 300;
  const [first, second, later] = [1, 14, 16].map((after) => pace.beatBefore(beat + after));
  expect(second).toBe(first);
  expect(later).not.toBe(first);
  await later;
});
