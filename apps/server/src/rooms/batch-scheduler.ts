// Socket writes and commits are most of what a move costs, and a merged update shares them.
// Merging also delays, so the busier the process is, the longer a room's changes may wait.

/** With a commit on top, this keeps a move's way to a teammate under 80 ms. */
const LONGEST_WAIT_MS = 60;
/** The fewer connections a room has, the less its waiting saves. */
const WAIT_MS_PER_TEAMMATE = 9;
/** A process that would write this often without merging lets rooms wait the longest. */
const BUSY_WRITES_PER_SECOND = 12_000;
const DECAY_MS = 1000;
/** Waits end on a shared tick, so that the rooms' commits make one group. */
const TICK_MS = 15;

/** Decides how long a room's changes wait for more. All rooms share one, as they share the sockets' thread. */
export class BatchScheduler {
  /** The writes that recent changes would have cost unmerged. It decays over `DECAY_MS`. */
  #recentWrites = 0;
  #countedAt = 0;
  readonly #ticks = new Map<number, Promise<void>>();

  /** Counts a change in a room with this many connections, and says how long it may wait. */
  waitFor(connections: number, now: number): number {
    const decay = Math.exp((this.#countedAt - now) / DECAY_MS);
    this.#recentWrites = this.#recentWrites * decay + connections;
    this.#countedAt = now;
    const load = (this.#recentWrites * 1000) / DECAY_MS / BUSY_WRITES_PER_SECOND;
    const teammates = Math.max(connections - 1, 0);
    return Math.min(load * LONGEST_WAIT_MS, teammates * WAIT_MS_PER_TEAMMATE, LONGEST_WAIT_MS);
  }

  /** Waits for the last tick before `time`, or for the next event-loop turn if there is none. */
  tickBefore(time: number): Promise<void> {
    const at = time - (time % TICK_MS);
    const wait = at - performance.now();
    if (wait < 1) return new Promise((resolve) => setImmediate(resolve));

    let tick = this.#ticks.get(at);
    if (!tick) {
      tick = new Promise((resolve) => setTimeout(resolve, wait));
      this.#ticks.set(at, tick);
      void tick.then(() => this.#ticks.delete(at));
    }
    return tick;
  }
}
