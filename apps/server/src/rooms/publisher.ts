import type { ByeCode } from '@sappers/protocol';
import type { ConnectionId, Flush, Room, Update } from '@sappers/room';
import type { Services } from '../services.ts';
import type { Link } from '../socket/link.ts';
import type { BatchScheduler } from './batch-scheduler.ts';

/** After this long without a change a room is quiet, and its next one is published at once. */
const QUIET_MS = 500;

/** A flush from another thread, whose updates are fetched as they are sent. */
export interface RemoteFlush extends Omit<Flush, 'updates'> {
  readonly updates: AsyncIterable<Update>;
}

/** A room on this thread, or on the one for large rooms. */
export interface HostedRoom extends Omit<Room, 'flush'> {
  flush(): Flush | Promise<RemoteFlush>;
}

/** Flushes a room, stores the commit, and only then sends the updates. */
export class Publisher {
  /** How many people were in their seats at the last commit. */
  people = 0;
  readonly #links = new Map<ConnectionId, Link>();
  #running: Promise<void> | null = null;
  /** When the room is to be flushed, if it has changed since it last was. */
  #dueAt: number | null = null;
  #changedAt = -Infinity;
  #isClosed = false;

  constructor(
    private readonly roomId: string,
    private readonly room: HostedRoom,
    private readonly services: Services,
    private readonly scheduler: BatchScheduler,
    private readonly onClosed: () => void,
  ) {}

  get isClosed(): boolean {
    return this.#isClosed;
  }

  attach(link: Link): void {
    this.#links.set(link.id, link);
  }

  /** Closes a link, and tells the room that it has gone. */
  detach(link: Link): void {
    if (this.#links.delete(link.id)) this.room.disconnect(link.id);
    link.close();
  }

  /** Call it whenever the room has changed. */
  schedule(): void {
    const now = performance.now();
    const wait = this.scheduler.waitFor(this.#links.size, now);
    this.#dueAt ??= now - this.#changedAt > QUIET_MS ? now : now + wait;
    this.#changedAt = now;
    this.#running ??= this.#run();
  }

  /** Resolves when all changes so far are stored and sent, or have failed. */
  async settled(): Promise<void> {
    await this.#running;
  }

  /** Sends everybody away at once, and stores nothing more. */
  close(code: ByeCode): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.room.close();
    for (const link of this.#links.values()) link.sayBye(code);
    this.#links.clear();
    this.onClosed();
  }

  async #run(): Promise<void> {
    try {
      while (this.#dueAt !== null) {
        await this.scheduler.tickBefore(this.#dueAt);
        this.#dueAt = null;
        if (!this.#isClosed) await this.#publish();
      }
    } catch (error) {
      // What is in memory may now be ahead of the store, so it is dropped, to be loaded again.
      if (!this.#isClosed)
        this.services.log.error({ room: this.roomId, err: error }, 'room dropped');
      this.close('unavailable');
    }
    this.#running = null;
  }

  async #publish(): Promise<void> {
    const { store, meter } = this.services;
    const { commit, updates, isLast } = await this.room.flush();
    if (this.#isClosed) return;
    if (commit) {
      const startedAt = performance.now();
      await store.commit(commit);
      meter?.committed(performance.now() - startedAt);
      this.people = commit.state?.online ?? this.people;
    }
    for await (const { to, name, json } of updates) {
      if (this.isClosed) return;
      // After a long pause the room may have gone on elsewhere, and these updates be out of date.
      if (!store.holdsLease()) throw new Error("This node's lease has run out.");
      const link = this.#links.get(to);
      link?.send(name, json);
      if (link && name === 'bye') this.detach(link);
    }
    if (isLast) this.close('unavailable');
  }
}
