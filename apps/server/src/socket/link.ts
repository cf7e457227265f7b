import type { ByeCode, Explanation, Part, ServerMessageName } from '@sappers/protocol';
import { byeOf, type ConnectionId } from '@sappers/room';
import type { Socket } from 'socket.io';

/** Socket.IO's packet type for an event. */
const EVENT = 2;
const CONGESTED_BYTES = 16 * 1024;
/** At 96 kbit/s, a part arrives every 1.4 s. */
const PART_LENGTH = 16 * 1024;
/** How many parts may be on their way at first. The number then follows the speed of the link. */
const FIRST_WINDOW = 2;
/** A heartbeat waits behind the parts that are on their way, so those should take about this long. */
const PROMPT_MS = 1000;

/**
 * The way out to one client. It bounds what the client may leave unread.
 *
 * On a slow link a long message looks like silence to both ends. So a client that asks for it gets
 * long messages in parts, no faster than it acknowledges them.
 */
export class Link {
  readonly id: ConnectionId;
  readonly #socket: Socket;
  readonly #takesParts: boolean;
  /** What Engine.IO has been given since its transport last took everything. */
  #unread = 0;
  /** The rest of a long message, and the messages behind it. */
  readonly #waiting: { name: ServerMessageName; json: string; isLong: boolean }[] = [];
  #waitingBytes = 0;
  /** The longest message sent in parts. Having one of those under way is not being behind. */
  #longestBytes = 0;
  #partsOnTheirWay = 0;
  #window = FIRST_WINDOW;

  constructor(
    socket: Socket,
    readonly address: string,
    private readonly mostUnread: number,
  ) {
    this.id = socket.id;
    this.#socket = socket;
    this.#takesParts = socket.handshake.auth.parts === true;
    socket.conn.on('drain', () => (this.#unread = 0));
  }

  /** Pointers are dropped if the client is behind with its reading. */
  send(name: ServerMessageName, json: string): void {
    const behind = this.#unread + this.#waitingBytes;
    if (name === 'pointers' && behind > CONGESTED_BYTES) return;
    if (behind > this.mostUnread + this.#longestBytes) {
      // The client will come back by itself, and one snapshot is smaller than this backlog.
      this.#socket.conn.close(true);
      return;
    }
    const isLong = this.#takesParts && json.length > PART_LENGTH;
    if (!isLong && this.#waiting.length === 0) {
      this.#write(name, json);
      return;
    }
    if (isLong) this.#longestBytes = Math.max(this.#longestBytes, json.length);
    this.#waiting.push({ name, json, isLong });
    this.#waitingBytes += json.length;
    this.#writeWaiting();
  }

  /** `why` takes the place of the code's usual message. */
  sayBye(code: ByeCode, why?: Explanation): void {
    this.send('bye', JSON.stringify({ ...byeOf(code), ...why }));
    this.close();
  }

  /** What is still waiting goes out first. */
  close(): void {
    this.#window = Infinity;
    if (this.#socket.connected) this.#writeWaiting();
    this.#socket.conn.close();
  }

  #writeWaiting(): void {
    for (let next = this.#waiting[0]; next; next = this.#waiting[0]) {
      const { name, json, isLong } = next;
      if (isLong && this.#partsOnTheirWay >= this.#window) return;
      const text = isLong ? firstPartOf(json) : json;
      const last = text.length === json.length;
      if (last) this.#waiting.shift();
      else next.json = json.slice(text.length);
      this.#waitingBytes -= text.length;
      if (isLong) this.#writePart({ name, text, last });
      else this.#write(name, text);
    }
  }

  #writePart(part: Part): void {
    const sentAt = performance.now();
    this.#partsOnTheirWay++;
    this.#unread += part.text.length;
    this.#socket.emit('part', part, () => {
      const isPrompt = performance.now() - sentAt < PROMPT_MS;
      this.#window = Math.max(this.#window + (isPrompt ? 1 : -1), 1);
      // By the next long message, the link may be slower.
      if (--this.#partsOnTheirWay === 0 && this.#waiting.length === 0) this.#window = FIRST_WINDOW;
      this.#writeWaiting();
    });
  }

  #write(name: ServerMessageName, json: string): void {
    this.#unread += json.length;
    // `emit` would encode the message again for every client. This is the packet that it writes.
    const packet = `${EVENT}["${name}",${json}]`;
    this.#socket.conn.write(packet, { compress: json.length > CONGESTED_BYTES });
  }
}

/** Never half of a surrogate pair, which some languages could not read. */
function firstPartOf(json: string): string {
  const splitsPair = (json.codePointAt(PART_LENGTH - 1) ?? 0) > 0xffff;
  return json.slice(0, splitsPair ? PART_LENGTH - 1 : PART_LENGTH);
}
