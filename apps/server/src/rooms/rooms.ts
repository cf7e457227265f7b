import { cellCount } from '@sappers/model';
import type { ByeCode } from '@sappers/protocol';
import { newId } from '../ids.ts';
import type { StoredRoom } from '../store/store.ts';
import { RoomState, type RoomPlan } from './room-state.ts';
import { Room } from './room.ts';
import type { Services } from './services.ts';
import { stateSchema } from './stored.ts';

type Found =
  Room | Extract<ByeCode, 'unknown-room' | 'damaged-room' | 'server-full' | 'unavailable'>;

/** The rooms in this node's memory. It makes new ones, and loads the others when they are visited. */
export class Rooms {
  readonly #loaded = new Map<string, Room>();
  readonly #loading = new Map<string, Promise<Found>>();
  #stopping = false;

  constructor(private readonly services: Services) {}

  /** Resolves once the room is stored. Null if the node is full. */
  async create(plan: RoomPlan, id = newId(this.services.random)): Promise<Room | null> {
    if (this.#stopping) throw new Error('The server is stopping.');
    // A room with a chosen id may be asked for twice at once.
    const twin = this.#loaded.get(id);
    if (!twin && !this.services.budget.claim(id, cellCount(plan.settings))) return null;
    const room = twin ?? this.#adopt(RoomState.create(id, this.services, plan));
    await room.stored();
    this.services.log.info({ room: id, settings: plan.settings }, 'room created');
    return room;
  }

  /** Rejects if the store can't be read. */
  async find(id: string): Promise<Found> {
    const known = this.#loaded.get(id) ?? this.#loading.get(id);
    if (known) return known;
    const loading = this.#load(id).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  forget(playerId: string): void {
    for (const room of this.#loaded.values()) room.forget(playerId);
  }

  /** Closes a room that has been deleted from the store, if it is here. */
  close(id: string): void {
    this.#loaded.get(id)?.close('room-closed');
  }

  /** Lets go of every room without a write, since other nodes may hold them by now. */
  abandon(): void {
    for (const room of this.#loaded.values()) room.close('unavailable');
  }

  census(): { rooms: number; players: number } {
    let players = 0;
    for (const { state } of this.#loaded.values()) players += state.seats.peoplePresent().length;
    return { rooms: this.#loaded.size, players };
  }

  async stop(): Promise<void> {
    this.#stopping = true;
    await Promise.all(Array.from(this.#loaded.values(), (room) => room.shutDown('unavailable')));
  }

  async #load(id: string): Promise<Found> {
    try {
      return await this.#take(id);
    } finally {
      // A room that can't be served here may fit on another node.
      if (!this.#loaded.has(id)) this.services.store.releaseRoom(id);
    }
  }

  async #take(id: string): Promise<Found> {
    const stored = await this.services.store.loadRoom(id);
    if (!stored) return 'unknown-room';
    if (stored === 'elsewhere') return 'unavailable';
    const state = await this.#restore(id, stored);
    if (!state) return 'damaged-room';
    if (this.#stopping) return 'unavailable';
    const fits = this.services.budget.claim(id, state.rounds.current.cellsFor());
    return fits ? this.#adopt(state) : 'server-full';
  }

  async #restore(id: string, stored: StoredRoom): Promise<RoomState | null> {
    const { services } = this;
    const unlessDamaged = <Value>(read: () => Value): Value | null => {
      try {
        return read();
      } catch (error) {
        services.log.error({ room: id, err: error }, 'room damaged');
        return null;
      }
    };
    const state = unlessDamaged(() => stateSchema.parse(JSON.parse(stored.state)));
    if (!state) return null;
    const players = await services.store.findPlayers(state.seating.seats.map((seat) => seat.id));
    return unlessDamaged(() => RoomState.restore(id, services, { ...stored, state, players }));
  }

  #adopt(state: RoomState): Room {
    const room = new Room(state, () => {
      this.#loaded.delete(state.id);
      this.services.budget.release(state.id);
      this.services.store.releaseRoom(state.id);
    });
    this.#loaded.set(state.id, room);
    return room;
  }
}
