import {
  PROTOCOL_VERSION,
  type ClientToServer,
  type Handshake,
  type ServerToClient,
} from '@sappers/protocol';
import { io, type Socket } from 'socket.io-client';
import type { TransportFactory } from './transport.ts';

const CONNECT_TIMEOUT_MS = 5000;

export interface Identity {
  /** The player's secret. Keep it to come back as the same player. */
  readonly token: string;
  readonly bot?: boolean;
}

export function socketTransport(base: string, { token, bot }: Identity): TransportFactory {
  const { origin, pathname } = new URL('socket.io/', base);
  // Some networks drop WebSockets silently. After a timeout, the next attempt swaps this order.
  let transports = ['websocket', 'polling'];

  return ({ key, session }, listener) => {
    const auth: Handshake = { protocol: PROTOCOL_VERSION, token, session, bot };
    const socket: Socket<ServerToClient, ClientToServer> = io(origin, {
      path: pathname,
      query: { key },
      auth,
      transports,
      tryAllTransports: true,
      timeout: CONNECT_TIMEOUT_MS,
      forceNew: true,
      reconnection: false,
    });
    socket.on('welcome', listener.welcome);
    socket.on('update', listener.update);
    socket.on('pointers', listener.pointers);
    socket.on('problem', listener.problem);
    socket.on('bye', listener.bye);
    socket.on('disconnect', listener.lost);
    socket.on('connect_error', (error) => {
      if (error.message === 'timeout') transports = transports.toReversed();
      listener.lost();
    });
    return {
      command: (command) => socket.emit('command', command),
      pointer: (pointer) => socket.emit('pointer', pointer),
      close: () => socket.off().disconnect(),
    };
  };
}
