/** A clock that moves only when a test says so. */
export function manualClock(start = Date.UTC(2027, 0, 15, 12)) {
  let now = start;
  let wallOffset = 0;
  const timers = new Set();
  return {
    now: () => now,
    date: () => now + wallOffset,
    /** Sets the wall clock forward or back. No time passes. */
    step: (ms) => void (wallOffset += ms),
    at(time, callback) {
      const timer = { time, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    /** Time passes, and only then do the timers ring, as in a process that was frozen. */
    freeze(ms) {
      now += ms;
      this.advance(0);
    },
    advance(ms) {
      const end = now + ms;
      for (;;) {
        const [due] = [...timers].filter(({ time }) => time <= end).sort((a, b) => a.time - b.time);
        if (!due) break;
        timers.delete(due);
        now = Math.max(now, due.time);
        due.callback();
      }
      now = end;
    },
  };
}
