import {
  PROTOCOL_VERSION,
  type ClientToServer,
  type Handshake,
  type Part,
  type ServerToClient,
} from '@sappers/protocol';
import { io, type Socket } from 'socket.io-client';
import type { TransportFactory } from './transport.ts';

const CONNECT_TIMEOUT_MS = 5000;
/**
 * The server answers a poll within 10 s. One that hangs must end, since a browser makes only six
 * requests to a server at once.
 */
const POLL_TIMEOUT_MS = 20_000;

interface Incoming extends ServerToClient {
  part: (part: Part, acknowledge: () => void) => void;
}

export interface Identity {
  /** The player's secret. Keep it to come back as the same player. */
  readonly token: string;
  readonly bot?: boolean;
  /** Has `prediction` open a cell at once, if logic has proven it safe. */
  readonly lookahead?: boolean;
  /** Takes no seat, even by a play link. */
  readonly watch?: boolean;
}

export function socketTransport(base: string, identity: Identity): TransportFactory {
  const { token, bot, lookahead, watch } = identity;
  const { origin, pathname } = new URL('socket.io/', base);
  // Some networks drop WebSockets silently. After a timeout, the next attempt swaps this order.
  let transports = ['websocket', 'polling'];

  return ({ key, session }, listener) => {
    const auth: Handshake = {
      protocol: PROTOCOL_VERSION,
      token,
      session,
      bot,
      lookahead,
      watch,
      parts: true,
    };
    const socket: Socket<Incoming, ClientToServer> = io(origin, {
      path: pathname,
      query: { key },
      auth,
      transports,
      tryAllTransports: true,
      timeout: CONNECT_TIMEOUT_MS,
      requestTimeout: POLL_TIMEOUT_MS,
      forceNew: true,
      reconnection: false,
    });
    socket.on('welcome', listener.welcome);
    socket.on('update', listener.update);
    socket.on('pointers', listener.pointers);
    socket.on('problem', listener.problem);
    socket.on('bye', listener.bye);
    let json = '';
    socket.on('part', ({ name, text, last }, acknowledge) => {
      acknowledge();
      listener.progress?.();
      json += text;
      if (!last) return;
      const message: unknown = JSON.parse(json);
      json = '';
      // It goes to the listener that would have had it whole. A later server may have other names.
      for (const listen of socket.listeners(name)) Reflect.apply(listen, socket, [message]);
    });
    socket.on('disconnect', listener.lost);
    socket.on('connect_error', (error) => {
      if (error.message === 'timeout') transports = transports.toReversed();
      listener.lost();
    });
    return {
      command: (command) => socket.emit('command', command),
      pointer: (pointer) => socket.emit('pointer', pointer),
      close() {
        const { engine } = socket.io;
        const isOpening = !engine.id;
        socket.off().disconnect();
        // Engine.IO would wait for it to open, and Chromium opens one WebSocket to a server at a time.
        if (isOpening) engine.transport.close();
      },
    };
  };
}
