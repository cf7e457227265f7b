/** Loads now, at intervals while the page is in view, and whenever it comes back into view. */
export function keepFresh(load: () => Promise<void>, everyMs: number, signal: AbortSignal): void {
  const refresh = (): void => {
    if (!document.hidden) void load();
  };
  const timer = setInterval(refresh, everyMs);
  signal.addEventListener('abort', () => clearInterval(timer));
  document.addEventListener('visibilitychange', refresh, { signal });
  void load();
}
