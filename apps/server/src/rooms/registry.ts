import { cellCount } from '@sappers/model';
import { newId, newKeys, Room } from '@sappers/room';
import type { LoadedRoom, NewRoom, RoomHost, RoomPlan } from '@sappers/room';
import { refusalFor } from '../limits/cell-budget.ts';
import type { Services } from '../services.ts';
import type { RoomThread } from '../threads/room-thread.ts';
import { BatchScheduler } from './batch-scheduler.ts';
import { loadRoom, unlessDamaged, type LoadProblem } from './loading.ts';
import { Publisher, type HostedRoom } from './publisher.ts';
import { isLarge, MOST_CELLS_ON_MAIN_THREAD } from './size.ts';

/** A room in memory. Input goes to `room`, and output comes from `publisher`. */
export interface RoomHandle {
  readonly room: HostedRoom;
  readonly publisher: Publisher;
}

/** The rooms in this node's memory. It makes new ones, and loads the others when they are visited. */
export class RoomRegistry {
  readonly #handles = new Map<string, RoomHandle>();
  readonly #loading = new Map<string, Promise<RoomHandle | LoadProblem>>();
  readonly #creating = new Map<string, Promise<string | null>>();
  readonly #scheduler = new BatchScheduler();
  #isStopping = false;

  constructor(
    private readonly services: Services,
    private readonly thread: RoomThread,
  ) {}

  /** Gives the room's play key once it is stored. Null if the node is full. */
  create(plan: RoomPlan, id = newId(this.services.random)): Promise<string | null> {
    // A room with a chosen id may be asked for twice at once.
    return once(this.#creating, id, () => this.#create(id, plan));
  }

  /** Rejects if the store can't be read. */
  async find(id: string): Promise<RoomHandle | LoadProblem> {
    return this.#handles.get(id) ?? once(this.#loading, id, () => this.#load(id));
  }

  forget(playerId: string): void {
    for (const { room } of this.#handles.values()) room.forget(playerId);
    // A room that is being loaded may have read the player just before they went.
    const forgetThere = (found: RoomHandle | LoadProblem): void => {
      if (typeof found !== 'string') found.room.forget(playerId);
    };
    for (const loading of this.#loading.values()) loading.then(forgetThere, () => undefined);
  }

  /** Closes a room that has been deleted from the store, if it is here. */
  close(id: string): void {
    this.#handles.get(id)?.publisher.close('room-closed');
  }

  /** Lets go of every room without a write, since other nodes may hold them by now. */
  abandon(): void {
    for (const { publisher } of this.#handles.values()) publisher.close('unavailable');
  }

  count(): { rooms: number; players: number } {
    let players = 0;
    for (const { publisher } of this.#handles.values()) players += publisher.people;
    return { rooms: this.#handles.size, players };
  }

  /** Has every room store and answer what it has taken. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    const stopping = Array.from(this.#handles.values(), ({ room, publisher }) => {
      room.shutDown();
      // A room on another thread has yet to say that it has changed.
      publisher.schedule();
      return publisher.settled();
    });
    await Promise.all(stopping);
  }

  async #create(id: string, plan: RoomPlan): Promise<string | null> {
    if (this.#handles.has(id)) throw new Error('There is such a room already.');
    const keys = newKeys(this.services.random);
    const opened = await this.#releasingOnFailure(id, () =>
      this.#open({ id, keys, plan }, cellCount(plan.settings)),
    );
    if (opened === 'server-full') return null;
    if (typeof opened !== 'string') await opened.publisher.settled();
    if (typeof opened === 'string' || opened.publisher.isClosed)
      throw new Error('The room could not be stored.');
    this.services.log.info({ room: id, settings: plan.settings }, 'room created');
    return keys.play;
  }

  #load(id: string): Promise<RoomHandle | LoadProblem> {
    return this.#releasingOnFailure(id, async () => {
      const loaded = await loadRoom(id, this.services);
      return typeof loaded === 'string' ? loaded : this.#open(loaded, loaded.state.cells);
    });
  }

  async #open(source: NewRoom | LoadedRoom, cells: number): Promise<RoomHandle | LoadProblem> {
    const { services } = this;
    const { id } = source;
    if (!services.budget.admit(id, cells)) return 'server-full';
    const changed = (): void => this.#handles.get(id)?.publisher.schedule();
    const room = isLarge(cells)
      ? await this.thread.open(source, changed)
      : this.#openHere(source, changed);
    if (!room) return 'damaged-room';
    if (this.#isStopping) {
      room.close();
      return 'unavailable';
    }
    const publisher = new Publisher(id, room, services, this.#scheduler, () => this.#release(id));
    const handle = { room, publisher };
    this.#handles.set(id, handle);
    publisher.schedule();
    return handle;
  }

  #openHere(source: NewRoom | LoadedRoom, changed: () => void): Room | null {
    const { services } = this;
    const { budget, log } = services;
    const { id } = source;
    const host: RoomHost = {
      changed,
      // Past this the room shuts down. When its clients come back, it is loaded on the other thread.
      mostCells: MOST_CELLS_ON_MAIN_THREAD,
      claimCells(address, cells) {
        const refusal = refusalFor(cells, budget.quotaFor(id, address));
        if (!refusal) budget.spend(id, address, cells);
        return refusal;
      },
    };
    return unlessDamaged(id, log, () => new Room(source, services, host));
  }

  /** A room that can't be served here may fit on another node. */
  async #releasingOnFailure<Result>(id: string, open: () => Promise<Result>): Promise<Result> {
    try {
      return await open();
    } finally {
      if (!this.#handles.has(id)) this.#release(id);
    }
  }

  #release(id: string): void {
    this.#handles.delete(id);
    this.services.budget.release(id);
    this.services.store.releaseRoom(id);
  }
}

/** Whoever asks for the same id while the work is under way shares its result. */
function once<Result>(
  underWay: Map<string, Promise<Result>>,
  id: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const result = underWay.get(id) ?? work().finally(() => underWay.delete(id));
  underWay.set(id, result);
  return result;
}
