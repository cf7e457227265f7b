import type { ServerMessageName } from '@sappers/protocol';
import type { Socket } from 'socket.io';
import type { Link } from '../rooms/link.ts';

/** Socket.IO's packet type for an event. */
const EVENT = 2;
const CONGESTED_BYTES = 16 * 1024;

/** Engine.IO's packet type for a message. */
const MESSAGE = 4;
const FINAL_TEXT_FRAME = 0x81;
const TWO_BYTE_LENGTH = 126;
/** At three bytes a character, this much still has a two-byte length. */
const MOST_FRAMED_LENGTH = 20_000;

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
    const packet = `${EVENT}["${name}",${json}]`;
    // A WebSocket takes the frame, as it does in Socket.IO's broadcasts. Polling takes the packet.
    const options = {
      compress: json.length > CONGESTED_BYTES,
      wsPreEncodedFrame: packet.length <= MOST_FRAMED_LENGTH ? [frameOf(packet)] : undefined,
    };
    this.conn.write(packet, options);
  }

  close(): void {
    this.conn.close();
  }
}

/** A WebSocket frame in one piece, which costs less to write than a head and a body. */
function frameOf(packet: string): Buffer {
  const text = `${MESSAGE}${packet}`;
  const length = Buffer.byteLength(text);
  const headLength = length < TWO_BYTE_LENGTH ? 2 : 4;
  const frame = Buffer.allocUnsafe(headLength + length);
  frame[0] = FINAL_TEXT_FRAME;
  frame[1] = Math.min(length, TWO_BYTE_LENGTH);
  if (length >= TWO_BYTE_LENGTH) frame.writeUInt16BE(length, 2);
  frame.write(text, headLength);
  return frame;
}
