import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { manualClock } from '../../../../test/support/clock.ts';
import { DebtLimit } from './debt-limit.ts';

test('an address in debt is refused new work, and its work under way waits until it has paid', async () => {
  const clock = manualClock();
  const limit = new DebtLimit({ perSecond: 10, burst: 100 }, { message: 'Too much.' }, clock);
  limit.charge('home', 120);
  expect(() => limit.refuseIfInDebt('home')).toThrow('Too much.');
  await limit.waitOutDebt('school');

  const goOn = vi.fn();
  void limit.waitOutDebt('home').then(goOn);
  for (const calls of [0, 1]) {
    clock.advance(1000);
    await nextTurn();
    expect(goOn).toHaveBeenCalledTimes(calls);
  }
  expect(() => limit.refuseIfInDebt('home')).not.toThrow();
});
