import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import proxyAddr from '@fastify/proxy-addr';
import { because } from '@sappers/protocol';
import { byeOf } from '@sappers/room';
import type { FastifyInstance } from 'fastify';
import { Server, type Socket } from 'socket.io';
import type { Cluster } from '../cluster/cluster.ts';
import { TRANSPORT_LIMIT_BYTES, type Config } from '../config.ts';
import { addressGroupOf } from '../limits/address-group.ts';
import { isOwnOrigin } from '../origin.ts';
import type { RoomRegistry } from '../rooms/registry.ts';
import type { Services } from '../services.ts';
import { Admission, type Rejection } from './admission.ts';
import { Inbox, inboxLimiters } from './inbox.ts';
import { Link } from './link.ts';

/** Together: a dead peer is noticed within 20 s, where the defaults take 45. */
const PING_INTERVAL_MS = 10_000;
const PING_TIMEOUT_MS = 10_000;
const HANDSHAKE_TIMEOUT_MS = 10_000;
/** At a stop, how long a client has to take its bye, and then to hang up. It may be asleep. */
const CLOSE_TIMEOUT_MS = 500;

/** Serves Socket.IO on the app's port, and connects each socket to its room. */
export function serveSockets(
  app: FastifyInstance,
  config: Config,
  rooms: RoomRegistry,
  services: Services,
  cluster?: Cluster,
): void {
  const connectionsByAddress = new Map<string, number>();
  const addresses = new WeakMap<Socket['conn'], string>();
  const overLimit = new WeakSet<Socket['conn']>();
  const addressOf = (request: IncomingMessage): string =>
    addressGroupOf(cluster?.clientBehind(request) ?? proxyAddr(request, config.TRUST_PROXY));

  const io = new Server(app.server, {
    serveClient: false,
    maxHttpBufferSize: TRANSPORT_LIMIT_BYTES,
    pingInterval: PING_INTERVAL_MS,
    pingTimeout: PING_TIMEOUT_MS,
    connectTimeout: HANDSHAKE_TIMEOUT_MS,
    // CORS doesn't guard WebSockets.
    allowRequest(request, answer) {
      if (isOwnOrigin(request, config)) answer(null, true);
      else answer('This origin is not allowed.', false);
    },
  });

  if (cluster) io.engine.generateId = () => cluster.newSessionId();

  // Counted from the first byte, so that connections which never shake hands count too.
  io.engine.prependListener('connection', (conn: Socket['conn']) => {
    const address = addressOf(conn.request);
    addresses.set(conn, address);
    const count = (change: number): number => {
      const total = (connectionsByAddress.get(address) ?? 0) + change;
      if (total === 0) connectionsByAddress.delete(address);
      else connectionsByAddress.set(address, total);
      return total;
    };
    const total = count(1);
    conn.once('close', () => count(-1));
    if (total > config.MAX_ADDRESS_CONNECTIONS) overLimit.add(conn);
    // Up to twice the limit, a client is let in far enough to be told why it can't stay.
    if (total > 2 * config.MAX_ADDRESS_CONNECTIONS) conn.close(true);
  });

  const admission = new Admission(rooms, services);
  const limiters = inboxLimiters(config);
  const tooMany: Rejection = {
    code: 'too-many-connections',
    ...because('network-connections', { most: config.MAX_ADDRESS_CONNECTIONS }),
  };
  async function connect(socket: Socket): Promise<void> {
    const address = addresses.get(socket.conn) ?? '';
    const link = new Link(socket, address, config.MAX_UNREAD_BYTES);
    const inbox = new Inbox(link, limiters, config, services);
    socket.onAny((name: unknown, message: unknown) => inbox.take(name, message));

    const resolved = overLimit.has(socket.conn)
      ? tooMany
      : await admission.resolve(socket, address).catch((error: unknown) => {
          // When the server stops, waiting handshakes fail after their sockets have closed.
          if (socket.connected) app.log.error({ err: error }, 'join failed');
          return 'unavailable' as const;
        });
    if (typeof resolved === 'string' || 'code' in resolved) {
      const { code, ...why } = typeof resolved === 'string' ? byeOf(resolved) : resolved;
      services.meter?.refused(code);
      link.sayBye(code, why);
      return;
    }
    if (!socket.connected || socket.conn.readyState !== 'open') return;

    const { room, publisher } = resolved.handle;
    if (publisher.isClosed) {
      link.sayBye('unavailable');
      return;
    }
    publisher.attach(link);
    room.join(link.id, resolved.visitor);
    inbox.room = {
      receive: (id, received) => publisher.receive(id, resolved.visitor, received),
      point: (id, pointer) => room.point(id, pointer),
    };
    socket.once('disconnect', () => publisher.detach(link));
  }

  // Socket.IO lets one connection ask to connect again and again, and limits count connections.
  const connected = new WeakSet<Socket['conn']>();
  io.on('connection', (socket) => {
    if (connected.has(socket.conn)) {
      socket.conn.close(true);
      return;
    }
    connected.add(socket.conn);
    void connect(socket);
  });

  // The HTTP server waits for these before it closes, but has no way to end them.
  const upgraded = new Set<Duplex>();
  app.server.on('upgrade', (_request, socket) => {
    upgraded.add(socket);
    socket.once('close', () => upgraded.delete(socket));
  });

  app.addHook('preClose', async () => {
    await rooms.stop();
    // Closing the engine discards what is still in its buffers: here, the last updates and byes.
    const closing = Array.from(io.sockets.sockets.values(), ({ conn }) => conn)
      .filter((conn) => conn.readyState === 'closing')
      .map((conn) => new Promise((resolve) => conn.once('close', resolve)));
    await Promise.race([Promise.all(closing), delay(CLOSE_TIMEOUT_MS)]);
    // Not `io.close()`: that tells clients to stay away, and they should come back.
    io.engine.close();
    setTimeout(() => upgraded.forEach((socket) => socket.destroy()), CLOSE_TIMEOUT_MS).unref();
  });
}
