/** A page that was hidden for less than this is taken to have kept its connection. */
const SHORTEST_SLEEP_MS = 3000;

/** Calls back when the device may have lost its connection without noticing. */
export function watchWaking(wake: () => void, signal: AbortSignal): void {
  let hiddenAt = Infinity;
  const onVisibility = (): void => {
    if (!document.hidden && Date.now() - hiddenAt >= SHORTEST_SLEEP_MS) wake();
    hiddenAt = document.hidden ? Date.now() : Infinity;
  };
  document.addEventListener('visibilitychange', onVisibility, { signal });
  document.addEventListener('resume', wake, { signal });
  window.addEventListener('online', wake, { signal });
}
