// Socket writes and commits are most of what a move costs, and a merged update shares them.
// Merging also delays, so a room's changes wait only as far as the process is short of time.

/** With a commit on top, this keeps a move's way to a teammate under 80 ms. */
const LONGEST_WAIT_MS = 60;
/** The fewer connections a room has, the less its waiting saves. */
const WAIT_MS_PER_TEAMMATE = 9;
/** A process that would write this often without merging lets rooms wait the longest. */
const BUSY_WRITES_PER_SECOND = 12_000;
const MEMORY_MS = 1000;
/** Waits end on a common beat, so that the rooms' commits make one group. */
const BEAT_MS = 15;

/** Decides how long changes wait for more. One serves all rooms, as they share one thread. */
export class Pace {
  /** Writes that changes would have cost one by one, fading over `MEMORY_MS`. */
  #recentWrites = 0;
  #countedAt = 0;
  readonly #beats = new Map<number, Promise<void>>();

  /** Counts a change in a room with this many connections, and says how long it may wait. */
  allowance(connections: number, now: number): number {
    const fading = Math.exp((this.#countedAt - now) / MEMORY_MS);
    this.#recentWrites = this.#recentWrites * fading + connections;
    this.#countedAt = now;
    const load = (this.#recentWrites * 1000) / MEMORY_MS / BUSY_WRITES_PER_SECOND;
    const teammates = Math.max(connections - 1, 0);
    return Math.min(load * LONGEST_WAIT_MS, teammates * WAIT_MS_PER_TEAMMATE, LONGEST_WAIT_MS);
  }

  /** The last beat before this time. With none left, only the commands already here are awaited. */
  beatBefore(time: number): Promise<void> {
    const at = time - (time % BEAT_MS);
    const wait = at - performance.now();
    if (wait < 1) return new Promise((resolve) => setImmediate(resolve));

    let beat = this.#beats.get(at);
    if (!beat) {
      beat = new Promise((resolve) => setTimeout(resolve, wait));
      this.#beats.set(at, beat);
      void beat.then(() => this.#beats.delete(at));
    }
    return beat;
  }
}
