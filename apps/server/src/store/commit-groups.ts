import { setTimeout as delay } from 'node:timers/promises';
import type { RoomCommit } from './store.ts';

interface Waiting {
  readonly commit: RoomCommit;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

/** Syncing to disk costs the same for one row or fifty, so a busy server lets commits gather. */
const BUSY_INTERVAL_MS = 10;

/** Gathers the commits of all rooms into one transaction at a time. */
export class CommitGroups {
  #waiting: Waiting[] = [];
  #draining: Promise<void> | null = null;

  /** `write` stores all of its commits, or none. */
  constructor(private readonly write: (commits: RoomCommit[]) => Promise<void>) {}

  add(commit: RoomCommit): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ commit, resolve, reject });
      this.#draining ??= this.#drain();
    });
  }

  async settled(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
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

  async #writeGroup(group: Waiting[]): Promise<void> {
    try {
      await this.write(group.map(({ commit }) => commit));
      for (const { resolve } of group) resolve();
    } catch (error) {
      if (group.length === 1) group[0]?.reject(error);
      // One room's bad commit must not fail the others.
      else for (const waiting of group) await this.#writeGroup([waiting]);
    }
  }
}
