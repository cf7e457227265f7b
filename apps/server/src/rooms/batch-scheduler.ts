// Socket writes are most of what a move costs, and a merged update shares them. Merging also
// delays, so it is kept for large rooms and for a process that is short of time.

/** With a commit on top, this keeps a move's way to a teammate under 60 ms. */
const LONGEST_WAIT_MS = 40;
/** From this many connections on, a move costs so many writes that a room always merges them. */
const LARGE_ROOM = 24;
/** The shares of its time that the event loop works, between which the wait grows to its longest. */
const BUSY = 0.5;
const FULL = 0.8;
const SAMPLE_MS = 250;

/** Decides how long news waits for more, on its way to those who await no answer. */
export class BatchScheduler {
  #sample = performance.eventLoopUtilization();
  #sampledAt = performance.now();
  #load = 0;

  waitFor(connections: number): number {
    if (connections >= LARGE_ROOM) return LONGEST_WAIT_MS;
    // One teammate's news has little to be merged with.
    if (connections <= 2) return 0;
    const shortage = (this.#currentLoad() - BUSY) / (FULL - BUSY);
    return Math.round(Math.min(Math.max(shortage, 0), 1) * LONGEST_WAIT_MS);
  }

  #currentLoad(): number {
    const now = performance.now();
    if (now - this.#sampledAt < SAMPLE_MS) return this.#load;
    const sample = performance.eventLoopUtilization();
    this.#load = performance.eventLoopUtilization(sample, this.#sample).utilization;
    this.#sample = sample;
    this.#sampledAt = now;
    return this.#load;
  }
}
