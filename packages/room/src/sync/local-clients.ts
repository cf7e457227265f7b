import { serverMessageSchemas as schemas, type Pointer } from '@sappers/protocol';
import type { TransportFactory, TransportListener } from '@sappers/sdk';
import type { Received } from '../commands/dispatch.ts';
import type { ConnectionId, Update, Visitor } from './connections.ts';

/** What a room takes from its clients. It ignores connections that it doesn't know. */
export interface RoomInput {
  /** The visitor gets a welcome or a bye in the next flush. */
  join(id: ConnectionId, visitor: Visitor): void;
  receive(id: ConnectionId, received: Received): void;
  point(id: ConnectionId, pointer: Pointer): void;
  disconnect(id: ConnectionId): void;
}

/** Connects sdk clients to a room with no socket in between. */
export class LocalClients {
  readonly #listeners = new Map<ConnectionId, TransportListener>();
  #opened = 0;

  /**
   * `name` keeps these connections' ids apart from any others. Like a socket, a client never calls
   * the room in the middle of something, so each call first waits for `nextTurn`.
   */
  constructor(
    private readonly name: string,
    private readonly room: RoomInput,
    private readonly nextTurn: () => Promise<void>,
  ) {}

  transportFor(visitor: Omit<Visitor, 'key' | 'session'>): TransportFactory {
    const { room } = this;
    const later = (call: () => void): void => void this.nextTurn().then(call);
    return (target, listener) => {
      const id = `${this.name} ${++this.#opened}`;
      this.#listeners.set(id, listener);
      later(() => room.join(id, { ...visitor, ...target }));
      return {
        command: (command) =>
          later(() => room.receive(id, { n: command.n, round: command.round, command })),
        pointer: (pointer) => later(() => room.point(id, pointer)),
        close: () => {
          this.#listeners.delete(id);
          later(() => room.disconnect(id));
        },
      };
    };
  }

  /** Passes on the updates that are for these clients, and gives back the others. */
  deliver(updates: Update[]): Update[] {
    if (this.#listeners.size === 0) return updates;
    for (const update of updates) {
      if (this.#listeners.has(update.to)) queueMicrotask(() => this.#tell(update));
    }
    return updates.filter(({ to }) => !this.#listeners.has(to));
  }

  #tell({ to, name, json }: Update): void {
    const listener = this.#listeners.get(to);
    const message: unknown = JSON.parse(json);
    if (name === 'welcome') listener?.welcome(schemas.welcome.parse(message));
    else if (name === 'update') listener?.update(schemas.update.parse(message));
    else if (name === 'pointers') listener?.pointers(schemas.pointers.parse(message));
    else if (name === 'problem') listener?.problem(schemas.problem.parse(message));
    else listener?.bye(schemas.bye.parse(message));
  }
}
