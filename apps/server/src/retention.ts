import { setTimeout as delay } from 'node:timers/promises';
import type { Services } from './services.ts';
import { VISIT_STEP_MS } from './store/queries/retention.ts';

const HOUR_MS = 60 * 60 * 1000;
/** Deleting delays commits, so it is done in small batches with pauses between them. */
const BATCH = 20;
const PAUSE_MS = 50;

/** Deletes what has gone unvisited for too long, now and every hour. Returns a way to stop. */
export function startRetention({ store, clock, limits, log }: Services): () => Promise<void> {
  const stop = new AbortController();
  const { signal } = stop;

  async function sweep(): Promise<void> {
    // The last visit may have been up to a step later than the one that was noted.
    const before = clock.date() - limits.retentionDays * 24 * HOUR_MS - VISIT_STEP_MS;
    const total = { rooms: 0, replays: 0, players: 0 };
    for (;;) {
      const { rooms, replays, players } = await store.queries.deleteUnvisited(before, BATCH);
      total.rooms += rooms;
      total.replays += replays;
      total.players += players;
      if (Math.max(rooms, replays, players) < BATCH) break;
      await delay(PAUSE_MS, null, { signal });
    }
    if (Object.values(total).some(Boolean)) log.info(total, 'removed what was past its retention');
  }

  async function run(): Promise<void> {
    while (!signal.aborted) {
      await sweep().catch((error: unknown) => {
        if (!signal.aborted) log.warn({ err: error }, 'retention failed');
      });
      await delay(HOUR_MS, null, { signal, ref: false }).catch(() => undefined);
    }
  }

  const running = run();
  return () => {
    stop.abort();
    return running;
  };
}
