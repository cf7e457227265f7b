import type { IncomingMessage } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { FastifyInstance } from 'fastify';
import type { BaseLogger } from 'pino';
import type { Config } from '../config.ts';
import type { RoomRegistry } from '../rooms/registry.ts';
import { Lease } from '../store/postgres/lease.ts';
import { openPostgresStore, preparePostgres } from '../store/postgres/postgres-store.ts';
import type { Store } from '../store/store.ts';
import { Router } from './router.ts';

/** This process as one node among any number that share a PostgreSQL database. */
export interface Cluster {
  /** Closing it leaves the cluster. */
  readonly store: Store;
  /** Call it after Socket.IO has attached itself. */
  serve(app: FastifyInstance, rooms: RoomRegistry): void;
  newSessionId(): string;
  clientBehind(request: IncomingMessage): string | undefined;
}

export async function joinCluster(url: string, config: Config, log: BaseLogger): Promise<Cluster> {
  await preparePostgres(url);
  const lease = new Lease(url, config, log);
  const store = openPostgresStore(url, lease);
  const router = new Router(store.ownership, lease, config);
  await lease.beat();

  function serve(app: FastifyInstance, rooms: RoomRegistry): void {
    lease.on('expired', () => rooms.abandon());
    lease.on('renewed', ({ notices }) => {
      void store.ownership.storeReleases();
      for (const { kind, subject } of notices) {
        if (kind === 'player-deleted') rooms.forget(subject);
        else rooms.close(subject);
      }
    });
    router.intercept(app.server);
    app.addHook('onListen', async () => {
      const bound = app.server.address();
      if (bound === null || typeof bound === 'string') return;
      await lease.announce(addressOf(bound, config.NODE_ADDRESS));
      log.info({ node: lease.self.id, address: lease.self.address }, 'joined the cluster');
    });
    app.addHook('preClose', (done) => {
      router.close();
      done();
    });
  }

  return {
    store,
    serve,
    newSessionId: () => router.newSessionId(),
    clientBehind: (request) => router.clientBehind(request),
  };
}

/** The host and port at which other nodes reach this one. */
function addressOf({ address, port }: AddressInfo, given: string | undefined): string {
  if (given !== undefined) return /:\d+$/.test(given) ? given : `${given}:${port}`;
  const host = address === '::' || address === '0.0.0.0' ? firstOwnAddress() : address;
  return isIPv6(host) ? `[${host}]:${port}` : `${host}:${port}`;
}

function firstOwnAddress(): string {
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return all.find(({ family, internal }) => family === 'IPv4' && !internal)?.address ?? '127.0.0.1';
}
