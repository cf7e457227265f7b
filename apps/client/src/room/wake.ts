/** A page that was hidden for less than this is taken to have kept its connection. */
const SHORTEST_SLEEP_MS = 3000;

/** Calls back when the device may have lost its connection without noticing. */
export function watchWaking(wake: () => void, signal: AbortSignal): void {
  let hiddenFor: (() => number) | null = null;
  const onVisibility = (): void => {
    if (!document.hidden && hiddenFor && hiddenFor() >= SHORTEST_SLEEP_MS) wake();
    hiddenFor = document.hidden ? stopwatch() : null;
  };
  document.addEventListener('visibilitychange', onVisibility, { signal });
  document.addEventListener('resume', wake, { signal });
  window.addEventListener('online', wake, { signal });
}

/**
 * The steady clock may stand still while a device sleeps, and the wall clock may be set either way.
 * So this goes by whichever has moved more: a needless reconnect costs nothing.
 */
function stopwatch(): () => number {
  const [steady, wall] = [performance.now(), Date.now()];
  return () => Math.max(performance.now() - steady, Math.abs(Date.now() - wall));
}
