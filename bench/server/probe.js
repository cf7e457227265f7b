// Loaded into each server's process. Tells the benchmark what all of its threads have used.
import { isMainThread } from 'node:worker_threads';

const STOP_TIMEOUT_MS = 10_000;

if (isMainThread) {
  // Colyseus takes a channel to its parent for PM2's, and would spend CPU on metrics for it.
  const send = process.send?.bind(process);
  delete process.send;
  process.on('message', () => {
    const { user, system } = process.cpuUsage();
    send?.({ cpuUs: user + system, residentBytes: process.memoryUsage.rss() });
  });
  process.on('disconnect', () => {
    setTimeout(() => process.exit(1), STOP_TIMEOUT_MS).unref();
    process.kill(process.pid, 'SIGTERM');
  });
}
