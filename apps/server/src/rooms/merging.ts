// Socket writes are most of what a move costs, and a merged update shares them. Merging also
// delays, so it is kept for large rooms and for a process that is short of time.

/** With a commit on top, either keeps a move's way to a teammate under 60 ms. A busy commit is slower. */
const LARGE_WAIT_MS = 40;
const BUSY_WAIT_MS = 25;
/** From this many connections on, a move costs so many writes that a room always merges them. */
const LARGE_ROOM = 24;
/** The loads between which a smaller room's wait grows from nothing to its longest. */
const BUSY = 0.5;
const FULL = 0.8;

/** How long a room's news waits for more, on its way to those who await no answer. */
export function mergeWaitMs(connections: number, loopLoad: number): number {
  if (connections >= LARGE_ROOM) return LARGE_WAIT_MS;
  // One teammate's news has little to be merged with.
  if (connections <= 2) return 0;
  const shortage = (loopLoad - BUSY) / (FULL - BUSY);
  return Math.round(Math.min(Math.max(shortage, 0), 1) * BUSY_WAIT_MS);
}
