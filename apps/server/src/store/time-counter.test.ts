import { expect, test } from 'vitest';
import { manualClock } from '../../../../test/support/clock.ts';
import { openScratchSqlite } from '../../../../test/support/store-contract.ts';
import { TimeCounter } from './time-counter.ts';

const HOUR = 60 * 60 * 1000;
const YEAR = 365 * 24 * HOUR;

test('nodes whose clocks are years apart count each hour once, and one goes on alone', async () => {
  const { queries } = await openScratchSqlite();
  const clocks = [manualClock(0), manualClock(50 * YEAR), manualClock(52 * YEAR)];
  const nodes = clocks.map((clock) => new TimeCounter(queries, clock));
  async function anHourOn(running) {
    for (const clock of clocks) clock.advance(HOUR);
    clocks[1].step(2 * YEAR);
    for (const node of running) await node.advance();
    return (await queries.readTime()) / HOUR;
  }

  expect([await anHourOn(nodes), await anHourOn(nodes), await anHourOn(nodes)]).toEqual([0, 1, 2]);
  expect(await anHourOn(nodes.slice(1))).toBe(3);
});

test('time in which the store took no writes, and so noted no visits, is left out', async () => {
  const { queries } = await openScratchSqlite();
  const clock = manualClock();
  let isFull = true;
  const advanceTime = (...args) =>
    isFull ? Promise.reject(new Error('disk full')) : queries.advanceTime(...args);
  const counter = new TimeCounter({ readTime: queries.readTime, advanceTime }, clock);
  await counter.advance();

  clock.advance(YEAR);
  await expect(counter.advance()).rejects.toThrow('disk full');
  isFull = false;
  await counter.advance();
  clock.advance(HOUR);

  expect(await counter.advance()).toBe(HOUR);
});
