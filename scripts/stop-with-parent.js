const CHECK_INTERVAL_MS = 250;

/**
 * npm passes SIGTERM to the shell that runs a script, and some shells (Debian's, for one) die of it
 * without passing it on. This takes the shell's end as the signal.
 */
export function stopWithParent() {
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  const check = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(check);
    process.kill(process.pid, 'SIGTERM');
  }, CHECK_INTERVAL_MS);
  check.unref();
}
