import { afterEach, expect, test, vi } from 'vitest';
import { watchWaking } from './wake.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([
  ['a moment', 500, 0, false],
  ['a minute', 60_000, 0, true],
  ['a minute, during which the wall clock is set back as far', 60_000, -60_000, true],
  ['a sleep that only the wall clock notices', 0, 60_000, true],
])('whether a page that was hidden for %s reconnects', (_, steadyMs, stepMs, reconnects) => {
  vi.useFakeTimers();
  const page = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal('document', page);
  vi.stubGlobal('window', new EventTarget());
  const setHidden = (hidden) =>
    Object.assign(page, { hidden }).dispatchEvent(new Event('visibilitychange'));
  const wake = vi.fn();
  watchWaking(wake, new AbortController().signal);

  setHidden(true);
  vi.advanceTimersByTime(steadyMs);
  vi.setSystemTime(Date.now() + stepMs);
  setHidden(false);
  expect(wake).toHaveBeenCalledTimes(Number(reconnects));
});
