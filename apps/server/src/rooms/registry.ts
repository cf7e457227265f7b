import { cellCount } from '@sappers/model';
import { newId, newKeys, Room } from '@sappers/room';
import type { CellRefusal, LoadedRoom, NewRoom, RoomRuntime, RoomPlan } from '@sappers/room';
import { refusalFor } from '../limits/cell-budget.ts';
import { RoomAccount } from '../limits/room-account.ts';
import type { Services } from '../services.ts';
import type { RoomThread } from '../threads/room-thread.ts';
import { newStrikes } from './command-gate.ts';
import { loadRoom, unlessDamaged, type LoadProblem } from './loading.ts';
import { Publisher, type PublisherServices, type RunningRoom } from './publisher.ts';
import { isLarge, MOST_CELLS_ON_MAIN_THREAD } from './size.ts';

/** A room in memory. Commands and output go by way of `publisher`, and other input to `room`. */
export interface RoomHandle {
  readonly room: RunningRoom;
  readonly publisher: Publisher;
}

type Opened = RoomHandle | LoadProblem | CellRefusal;

const isHandle = (opened: Opened): opened is RoomHandle =>
  typeof opened === 'object' && 'room' in opened;

/** The rooms in this node's memory. It makes new ones, and loads the others when they are visited. */
export class RoomRegistry {
  readonly #handles = new Map<string, RoomHandle>();
  readonly #loading = new Map<string, Promise<Opened>>();
  readonly #creating = new Map<string, Promise<string | CellRefusal>>();
  readonly #forPublishers: PublisherServices;
  #isStopping = false;

  constructor(
    private readonly services: Services,
    private readonly thread: RoomThread,
  ) {
    this.#forPublishers = { ...services, strikes: newStrikes() };
  }

  /** Gives the room's play key once it is stored. */
  create(
    plan: RoomPlan,
    address: string,
    id = newId(this.services.random),
  ): Promise<string | CellRefusal> {
    // A room with a chosen id may be asked for twice at once.
    return once(this.#creating, id, () => this.#create(id, plan, address));
  }

  /** Loading a room comes out of this address's share. Rejects if the store can't be read. */
  async find(id: string, address: string): Promise<Opened> {
    const handle = this.#handles.get(id);
    if (handle) return handle;
    const underWay = this.#loading.get(id);
    if (!underWay) return once(this.#loading, id, () => this.#load(id, address));
    const opened = await underWay;
    // Another address's refusal is not this one's.
    return typeof opened === 'object' && !isHandle(opened) ? this.find(id, address) : opened;
  }

  forget(playerId: string): void {
    for (const { room } of this.#handles.values()) room.forget(playerId);
    // A room that is being loaded may have read the player just before they went.
    const forgetThere = (found: Opened): void => {
      if (isHandle(found)) found.room.forget(playerId);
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

  async #create(id: string, plan: RoomPlan, address: string): Promise<string | CellRefusal> {
    if (this.#handles.has(id)) throw new Error('There is such a room already.');
    const keys = newKeys(this.services.random);
    const opened = await this.#releasingOnFailure(id, () =>
      this.#open({ id, keys, plan }, cellCount(plan.settings), address),
    );
    if (typeof opened === 'string') throw new Error(`The room could not be opened: ${opened}.`);
    if (!isHandle(opened)) return opened;
    await opened.publisher.settled();
    if (!opened.publisher.hasCommitted) throw new Error('The room could not be stored.');
    this.services.log.info({ room: id, settings: plan.settings }, 'room created');
    return keys.play;
  }

  #load(id: string, address: string): Promise<Opened> {
    return this.#releasingOnFailure(id, async () => {
      const loaded = await loadRoom(id, this.services);
      return typeof loaded === 'string' ? loaded : this.#open(loaded, loaded.state.cells, address);
    });
  }

  async #open(source: NewRoom | LoadedRoom, cells: number, address: string): Promise<Opened> {
    const { services } = this;
    const { id } = source;
    if (this.#isStopping) return 'unavailable';
    const kind = 'plan' in source ? 'new' : 'stored';
    const refusal = services.budget.admit({ roomId: id, address, cells }, kind);
    if (refusal) return refusal;
    const changed = (): void => this.#handles.get(id)?.publisher.schedule();
    const room = isLarge(cells)
      ? await this.thread.open(source, changed)
      : this.#openHere(source, changed);
    if (!room) return 'damaged-room';
    return this.#register(source, room);
  }

  #register(source: NewRoom | LoadedRoom, room: RunningRoom): RoomHandle | LoadProblem {
    // The server may have begun to stop while the other thread was opening the room.
    if (this.#isStopping) {
      room.close();
      return 'unavailable';
    }
    const { id } = source;
    const account = new RoomAccount(source, this.services.budget, this.services.disk);
    const publisher = new Publisher(id, room, account, this.#forPublishers, () =>
      this.#release(id),
    );
    const handle = { room, publisher };
    this.#handles.set(id, handle);
    publisher.schedule();
    return handle;
  }

  #openHere(source: NewRoom | LoadedRoom, changed: () => void): Room | null {
    const { services } = this;
    const { budget, log } = services;
    const { id } = source;
    const runtime: RoomRuntime = {
      changed,
      // Past this the room shuts down. When its clients come back, it is loaded on the other thread.
      mostCells: MOST_CELLS_ON_MAIN_THREAD,
      claimCells(address, cells) {
        const claim = { roomId: id, address, cells };
        const refusal = refusalFor(claim, budget.quotaFor(id, address), budget.limits);
        if (!refusal) budget.spend(claim);
        return refusal;
      },
    };
    const work = services.workFor(() => budget.holderOf(id));
    return unlessDamaged(id, log, () => new Room(source, { ...services, ...work }, runtime));
  }

  /** Unless the room has opened, gives it up again, so that another node may take it. */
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
