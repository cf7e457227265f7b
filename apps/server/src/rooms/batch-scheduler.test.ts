import { afterEach, expect, test, vi } from 'vitest';
import { BatchScheduler } from './batch-scheduler.ts';

afterEach(() => void vi.restoreAllMocks());

/** Gives the waits in rooms of 2, 8 and 100, after a second in which the loop worked that share. */
function stagedLoop() {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const measured = vi.spyOn(performance, 'eventLoopUtilization');
  const scheduler = new BatchScheduler();
  return (utilization) => {
    now += 1000;
    measured.mockReturnValue({ utilization });
    return [2, 8, 100].map((connections) => scheduler.waitFor(connections));
  };
}

test('with time to spare, only a large room merges its news', () => {
  expect(stagedLoop()(0.4)).toEqual([0, 0, 40]);
});

test('a room of eight waits longer as time runs short, and stops when the rush is over', () => {
  const waitsAt = stagedLoop();
  expect(waitsAt(0.65)).toEqual([0, 20, 40]);
  expect(waitsAt(1)).toEqual([0, 40, 40]);
  expect(waitsAt(0.1)).toEqual([0, 0, 40]);
});
