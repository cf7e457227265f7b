import type { ServerMessageName } from '@sappers/protocol';
import type { Socket } from 'socket.io';
import type { Link } from '../rooms/link.ts';

/** Socket.IO's packet type for an event. */
const EVENT = 2;
const CONGESTED_BYTES = 16 * 1024;

/** A room's link over a socket. It bounds what a client may leave unread. */
export class SocketLink implements Link {
  /** What has been written since the transport last took everything. */
  #unread = 0;

  constructor(
    private readonly conn: Socket['conn'],
    private readonly mostUnread: number,
  ) {
    conn.on('drain', () => (this.#unread = 0));
  }

  get congested(): boolean {
    return this.#unread > CONGESTED_BYTES;
  }

  send(name: ServerMessageName, json: string): void {
    if (this.#unread > this.mostUnread) {
      // The client will come back by itself, and one snapshot is smaller than this backlog.
      this.conn.close(true);
      return;
    }
    this.#unread += json.length;
    // `emit` would encode the message again for every client. This is the packet that it writes.
    this.conn.write(`${EVENT}["${name}",${json}]`, { compress: json.length > CONGESTED_BYTES });
  }

  close(): void {
    this.conn.close();
  }
}
