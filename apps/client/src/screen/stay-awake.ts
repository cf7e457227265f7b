/** Keeps the display on until `signal` aborts, since nobody touches a projector's computer. */
export function stayAwake(signal: AbortSignal): void {
  // A page that came over plain HTTP has no wake lock.
  if (!('wakeLock' in navigator)) return;
  const ask = (): void => {
    navigator.wakeLock.request().then(
      (lock) => signal.addEventListener('abort', () => void lock.release()),
      // It is refused to a hidden page and on a low battery.
      () => null,
    );
  };
  document.addEventListener('visibilitychange', ask, { signal });
  ask();
}
