import { setImmediate as nextTurn, setTimeout as delay } from 'node:timers/promises';

interface Waiting<Commit> {
  readonly commit: Commit;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

/** Syncing to disk costs the same for one row or fifty, so a busy server lets commits gather. */
const BUSY_INTERVAL_MS = 4;

/** Gathers the commits of all rooms into one transaction at a time. */
export class CommitGroups<Commit> {
  #waiting: Waiting<Commit>[] = [];
  #draining: Promise<void> | null = null;

  constructor(
    /** Stores all of its commits, or none. */
    private readonly write: (commits: Commit[]) => Promise<void>,
    /** Whether one commit may have caused this error, rather than the store being out of reach. */
    private readonly mayBeOneCommit: (error: unknown) => boolean,
  ) {}

  add(commit: Commit): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ commit, resolve, reject });
      this.#draining ??= this.#drain();
    });
  }

  async settled(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
    // Waits a turn of the event loop, so that rooms that flush in the same turn share a group.
    await nextTurn();
    while (this.#waiting.length > 0) {
      const group = this.#waiting;
      this.#waiting = [];
      const startedAt = performance.now();
      await this.#writeGroup(group);
      const isBusy = group.length + this.#waiting.length > 2;
      const rest = BUSY_INTERVAL_MS - (performance.now() - startedAt);
      if (isBusy && rest >= 1) await delay(rest);
    }
    this.#draining = null;
  }

  async #writeGroup(group: Waiting<Commit>[]): Promise<void> {
    try {
      await this.write(group.map(({ commit }) => commit));
      for (const { resolve } of group) resolve();
    } catch (error) {
      if (group.length === 1 || !this.mayBeOneCommit(error)) {
        for (const { reject } of group) reject(error);
        return;
      }
      // One room's bad commit must not fail the others.
      const half = Math.ceil(group.length / 2);
      await this.#writeGroup(group.slice(0, half));
      await this.#writeGroup(group.slice(half));
    }
  }
}
