import type { ByeCode, ServerMessageName } from '@sappers/protocol';
import { byeOf, type ConnectionId } from '@sappers/room';
import type { Socket } from 'socket.io';

/** Socket.IO's packet type for an event. */
const EVENT = 2;
const CONGESTED_BYTES = 16 * 1024;

/** The way out to one client. It bounds what the client may leave unread. */
export class Link {
  readonly id: ConnectionId;
  readonly #conn: Socket['conn'];
  /** What Engine.IO has been given since its transport last took everything. */
  #unread = 0;

  constructor(
    socket: Socket,
    private readonly mostUnread: number,
  ) {
    this.id = socket.id;
    this.#conn = socket.conn;
    this.#conn.on('drain', () => (this.#unread = 0));
  }

  /** Pointers are dropped if the client is behind with its reading. */
  send(name: ServerMessageName, json: string): void {
    if (name === 'pointers' && this.#unread > CONGESTED_BYTES) return;
    if (this.#unread > this.mostUnread) {
      // The client will come back by itself, and one snapshot is smaller than this backlog.
      this.#conn.close(true);
      return;
    }
    this.#unread += json.length;
    // `emit` would encode the message again for every client. This is the packet that it writes.
    this.#conn.write(`${EVENT}["${name}",${json}]`, { compress: json.length > CONGESTED_BYTES });
  }

  sayBye(code: ByeCode): void {
    this.send('bye', JSON.stringify(byeOf(code)));
    this.close();
  }

  close(): void {
    this.#conn.close();
  }
}
