// Loaded into each server's process. Tells the benchmark what all of its threads have used.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  // Colyseus takes a channel to its parent for PM2's, and would spend CPU on metrics for it.
  const send = process.send?.bind(process);
  delete process.send;
  process.on('message', () => {
    const { user, system } = process.cpuUsage();
    send?.({ cpuUs: user + system, residentBytes: process.memoryUsage.rss() });
  });
  process.on('disconnect', () => process.exit());
}
