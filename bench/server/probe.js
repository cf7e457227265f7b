// Loaded into each server's process. Tells the benchmark what all of its threads have used.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.on('message', () => {
    const { user, system } = process.cpuUsage();
    process.send?.({ cpuUs: user + system, residentBytes: process.memoryUsage.rss() });
  });
  process.on('disconnect', () => process.exit());
}
