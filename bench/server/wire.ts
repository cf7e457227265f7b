import { connect, type Socket } from 'node:net';

const TEXT = 0x81;
const BINARY = 0x82;
const PING = 0x89;
const PONG = 0x8a;
const MASKED = 0x80;
const TWO_BYTE_LENGTH = 126;
const EIGHT_BYTE_LENGTH = 127;

/** Every socket reads into this, and is done with it before the next one does. */
const readBuffer = Buffer.alloc(1 << 16);

/**
 * The least of a WebSocket client. A relay's clients read as often as the relay writes, so with a
 * full client the load would run out of CPU before the server did.
 */
export class Wire {
  bytesReceived = 0;
  readonly #socket: Socket;
  #unfinished: Buffer | null = null;
  #isOpen = false;

  /** A message's bytes are valid only until `listener.message` returns. */
  constructor(
    { host, hostname, port, pathname, search }: URL,
    private readonly listener: { open?(): void; message(bytes: Buffer): void; closed(): void },
  ) {
    const callback = (length: number): boolean => {
      this.#read(readBuffer.subarray(0, length));
      return true;
    };
    const onread = { buffer: readBuffer, callback };
    this.#socket = connect({ host: hostname, port: Number(port), noDelay: true, onread });
    this.#socket.on('error', () => undefined).on('close', () => listener.closed());
    const request = [
      `GET ${pathname}${search} HTTP/1.1`,
      `Host: ${host}`,
      'Connection: Upgrade',
      'Upgrade: websocket',
      'Sec-WebSocket-Version: 13',
      `Sec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}`,
    ];
    this.#socket.write(`${request.join('\r\n')}\r\n\r\n`);
  }

  send(message: string | Buffer): void {
    if (typeof message === 'string') this.#write(TEXT, Buffer.from(message));
    else this.#write(BINARY, message);
  }

  close(): void {
    this.#socket.destroy();
  }

  #write(kind: number, payload: Buffer): void {
    const { length } = payload;
    const size =
      length < TWO_BYTE_LENGTH
        ? [MASKED | length]
        : [MASKED | TWO_BYTE_LENGTH, length >> 8, length];
    // Not all zeros, which a server may skip.
    const mask = [1, 1, 1, 1];
    const head = Buffer.from([kind, ...size, ...mask]);
    this.#socket.write(Buffer.concat([head, payload.map((byte) => byte ^ 1)]));
  }

  #read(chunk: Buffer): void {
    this.bytesReceived += chunk.length;
    const bytes = this.#unfinished ? Buffer.concat([this.#unfinished, chunk]) : chunk;
    let at = this.#isOpen ? 0 : this.#readHandshake(bytes);
    while (this.#isOpen) {
      const frame = frameAt(bytes, at);
      if (!frame) break;
      if (bytes[at] === PING) this.#write(PONG, frame.payload);
      else if (bytes[at] === TEXT || bytes[at] === BINARY) this.listener.message(frame.payload);
      at = frame.end;
    }
    this.#unfinished = at < bytes.length ? Buffer.from(bytes.subarray(at)) : null;
  }

  /** Gives the number of bytes that it has used. */
  #readHandshake(bytes: Buffer): number {
    const end = bytes.indexOf('\r\n\r\n');
    if (end < 0) return 0;
    this.#isOpen = bytes.toString('latin1', 0, end).startsWith('HTTP/1.1 101');
    if (this.#isOpen) this.listener.open?.();
    else this.close();
    return end + 4;
  }
}

function frameAt(bytes: Buffer, at: number): { payload: Buffer; end: number } | null {
  const size = bytes[at + 1];
  if (size === undefined) return null;
  const lengthBytes = size === EIGHT_BYTE_LENGTH ? 8 : size === TWO_BYTE_LENGTH ? 2 : 0;
  const start = at + 2 + lengthBytes;
  if (start > bytes.length) return null;
  const used = Math.min(lengthBytes, 4);
  const end = start + (used === 0 ? size : bytes.readUIntBE(start - used, used));
  return end > bytes.length ? null : { payload: bytes.subarray(start, end), end };
}
