import { expect, test } from 'vitest';
import { BatchScheduler } from './batch-scheduler.ts';

/** A scheduler that has seen this many moves a second in rooms of eight, up to the time 5,000. */
function schedulerAt(movesPerSecond) {
  const scheduler = new BatchScheduler();
  for (let now = 0; now < 5000; now += 1000 / movesPerSecond) scheduler.waitFor(8, now);
  return scheduler;
}

test('one lively room on an idle server waits less than a millisecond', () => {
  expect(schedulerAt(16).waitFor(8, 5000)).toBeLessThan(1);
});

test('on a busy server a full room waits longest, a pair little, and a lone player not at all', () => {
  const scheduler = schedulerAt(2000);
  expect([100, 8, 2, 1].map((players) => scheduler.waitFor(players, 5000))).toEqual([60, 60, 9, 0]);
});

test('the waiting ends soon after the rush', () => {
  expect(schedulerAt(2000).waitFor(8, 10_000)).toBeLessThan(1);
});

test('rooms whose waits end close together wake as one', async () => {
  const scheduler = new BatchScheduler();
  const tick = Math.ceil(performance.now() / 15) * 15 + 300;
  const [first, second, later] = [1, 14, 16].map((after) => scheduler.tickBefore(tick + after));
  expect(second).toBe(first);
  expect(later).not.toBe(first);
  await later;
});
