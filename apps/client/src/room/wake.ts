/** A shorter absence is a glance at another tab, which no connection dies of. */
const NAP_MS = 3000;

/** Calls back when the device may have lost its connection without noticing. */
export function watchWaking(wake: () => void, signal: AbortSignal): void {
  let hiddenAt = Infinity;
  const onVisibility = (): void => {
    if (!document.hidden && Date.now() - hiddenAt >= NAP_MS) wake();
    hiddenAt = document.hidden ? Date.now() : Infinity;
  };
  document.addEventListener('visibilitychange', onVisibility, { signal });
  document.addEventListener('resume', wake, { signal });
  window.addEventListener('online', wake, { signal });
}
