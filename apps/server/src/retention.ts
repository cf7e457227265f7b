import { setTimeout as delay } from 'node:timers/promises';
import { DAY_MS } from '@sappers/protocol';
import type { Services } from './services.ts';
import { TimeCounter } from './store/time-counter.ts';

const HOUR_MS = 60 * 60 * 1000;
/** Deleting delays commits, so it is done in small batches with pauses between them. */
const BATCH = 20;
const TRY_BATCH = 200;
const PAUSE_MS = 50;

/**
 * Moves the store's time on, and deletes what has gone unvisited for too much of it:
 * now and every hour. Returns a way to stop.
 */
export async function startRetention(services: Services): Promise<() => Promise<void>> {
  const { store, clock, limits, log } = services;
  const counter = new TimeCounter(store.queries, clock);
  const stop = new AbortController();
  const { signal } = stop;

  async function sweep(): Promise<void> {
    // A day more, since not every visit is noted, and the store's time moves in steps.
    const before = (await counter.advance()) - (limits.retentionDays + 1) * DAY_MS;
    while ((await store.queries.deleteUnvisitedTries(before, TRY_BATCH)) === TRY_BATCH)
      await delay(PAUSE_MS, null, { signal });
    const total = { rooms: 0, replays: 0, players: 0 };
    for (;;) {
      const deleted = await store.queries.deleteUnvisited(before, BATCH);
      total.rooms += deleted.rooms;
      total.replays += deleted.replays;
      total.players += deleted.players;
      if (Math.max(...Object.values(deleted)) < BATCH) break;
      await delay(PAUSE_MS, null, { signal });
    }
    if (Object.values(total).some(Boolean)) log.info(total, 'removed what was past its retention');
  }

  function warn(error: unknown): void {
    if (!signal.aborted) log.warn({ err: error }, 'retention failed');
  }

  let sweeping = Promise.resolve();
  let cancelNext: () => void;
  function sweepHourly(): void {
    sweeping = sweeping.then(sweep).catch(warn).then(scheduleNext);
  }
  function scheduleNext(): void {
    cancelNext = clock.at(clock.now() + HOUR_MS, sweepHourly);
  }

  // The first call only reads the time. From here on, all that passes is counted.
  await counter.advance().catch(warn);
  sweepHourly();
  return async () => {
    stop.abort();
    await sweeping;
    cancelNext();
    // Otherwise a server that never runs for a whole hour would keep everything for ever.
    await counter.advance().catch(warn);
  };
}
