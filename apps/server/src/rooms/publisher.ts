import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ByeCode } from '@sappers/protocol';
import type {
  ConnectionId,
  Flush,
  Received,
  Room,
  RoomCommit,
  Update,
  Visitor,
} from '@sappers/room';
import type { RoomAccount } from '../limits/room-account.ts';
import type { Services } from '../services.ts';
import type { Link } from '../socket/link.ts';
import { CommandGate, type Arrival, type Strikes } from './command-gate.ts';
import { mergeWaitMs } from './merging.ts';

/** A commit that takes longer than this was an outage. */
const HUNG_MS = 5000;
const EMPTY_LOG = JSON.stringify({ actions: [], counts: [] });
/** A commit writes to several tables, and so takes more pages than its text would fill. */
const SPARE_BYTES = 64 * 1024;

/** A flush from another thread, whose updates are fetched as they are sent. */
export interface RemoteFlush extends Omit<Flush, 'updates'> {
  readonly pages: AsyncIterable<Update[]>;
}

/** A room on this thread, or on the one for large rooms. */
export interface RunningRoom extends Omit<Room, 'flush' | 'hold'> {
  flush(onlyAnswers: boolean): Flush | Promise<RemoteFlush>;
}

/** What all publishers share. */
export interface PublisherServices extends Pick<Services, 'store' | 'log' | 'meter' | 'loopLoad'> {
  readonly strikes: Strikes;
}

/** Flushes a room, stores the commit, and only then sends the updates. */
export class Publisher {
  /** How many people were in their seats at the last commit. */
  people = 0;
  hasCommitted = false;
  readonly #gate: CommandGate;
  readonly #links = new Map<ConnectionId, Link>();
  #running: Promise<void> | null = null;
  #hasChanged = false;
  /** While this runs, the room's news is held back from those who await no answer. */
  #hold: NodeJS.Timeout | null = null;
  #isHoldOver = false;
  #isClosed = false;

  constructor(
    private readonly roomId: string,
    private readonly room: RunningRoom,
    private readonly account: RoomAccount,
    private readonly services: PublisherServices,
    private readonly onClosed: () => void,
  ) {
    this.#gate = new CommandGate(roomId, room, services.strikes, () => {
      // A room on another thread has yet to say that it has changed.
      this.schedule();
      return this.settled();
    });
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  attach(link: Link): void {
    this.#links.set(link.id, link);
    this.account.joined(link.address);
  }

  /** Commands go by way of the publisher, which has to know what each commit comes from. */
  receive(connection: ConnectionId, visitor: Visitor, received: Received): void {
    if (this.#isClosed) return;
    this.account.used(visitor.address);
    this.#gate.receive({ connection, visitor, received });
  }

  /** Closes a link, and tells the room that it has gone. */
  detach(link: Link): void {
    if (this.#links.delete(link.id)) {
      this.room.disconnect(link.id);
      this.account.left(link.address);
    }
    link.close();
  }

  /** Call it whenever the room has changed. */
  schedule(): void {
    this.#hasChanged = true;
    this.#running ??= this.#run();
  }

  /** Resolves when all changes so far are stored and answered, or have failed. */
  async settled(): Promise<void> {
    await this.#running;
  }

  /** Sends everybody away at once, and stores nothing more. */
  close(code: ByeCode): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    clearTimeout(this.#hold ?? undefined);
    this.room.close();
    for (const link of this.#links.values()) link.sayBye(code);
    this.#links.clear();
    this.onClosed();
  }

  async #run(): Promise<void> {
    try {
      while (this.#hasChanged) {
        // Commands that have already arrived share this flush.
        await nextTurn();
        this.#hasChanged = false;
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
    const commands = this.#gate.takePassed();
    const flush = await this.#flush(commands);
    if (this.#isClosed) return;
    const tookMs = flush.commit ? await this.#commit(flush.commit, commands) : 0;
    for await (const page of 'pages' in flush ? flush.pages : [flush.updates]) {
      if (this.isClosed) return;
      this.#send(page);
    }
    // Nobody could play while the store hung. Loading the room again pauses its round from then.
    if (flush.isLast || tookMs > HUNG_MS) this.close('unavailable');
  }

  async #flush(commands: Arrival[]): Promise<Flush | RemoteFlush> {
    try {
      return await this.room.flush(this.#holdsNews());
    } catch (error) {
      this.#gate.blame(commands);
      throw error;
    }
  }

  /** Whether this flush is to send only answers. If so, another will follow with the rest. */
  #holdsNews(): boolean {
    if (this.#hold) return true;
    const wait = this.#isHoldOver ? 0 : mergeWaitMs(this.#links.size, this.services.loopLoad());
    this.#isHoldOver = false;
    if (wait === 0) return false;
    this.#hold = setTimeout(() => {
      this.#hold = null;
      this.#isHoldOver = true;
      this.schedule();
    }, wait);
    return true;
  }

  /** Gives how long it took. */
  async #commit(commit: RoomCommit, commands: Arrival[]): Promise<number> {
    const { store, meter } = this.services;
    const startedAt = performance.now();
    try {
      await store.commit(commit);
    } catch (error) {
      // A commit that has timed out says nothing of its commands.
      const isSuspect = commands.length > 0 && performance.now() - startedAt < HUNG_MS;
      if (isSuspect && (await this.#storesBlank(commit))) this.#gate.blame(commands);
      throw error;
    }
    const tookMs = performance.now() - startedAt;
    meter?.committed(tookMs);
    this.account.stored(commit);
    this.hasCommitted = true;
    this.people = commit.state?.online ?? this.people;
    return tookMs;
  }

  /**
   * Tells a bad commit from a bad store, by offering one in its place that changes nothing. It is
   * padded, so that a disk with no space for the first has none for this one.
   */
  async #storesBlank(rejected: RoomCommit): Promise<boolean> {
    if (this.#isClosed) return false;
    const { roomId, seq, at } = rejected;
    const log = EMPTY_LOG.padEnd(JSON.stringify(rejected).length + SPARE_BYTES);
    return this.services.store.commit({ roomId, seq, at, log }).then(
      () => true,
      () => false,
    );
  }

  #send(updates: Update[]): void {
    // After a long pause the room may have gone on elsewhere, and these updates be out of date.
    if (updates.length > 0 && !this.services.store.holdsLease())
      throw new Error("This node's lease has run out.");
    for (const { to, name, json } of updates) {
      const link = this.#links.get(to);
      link?.send(name, json);
      if (link && name === 'bye') this.detach(link);
    }
  }
}
