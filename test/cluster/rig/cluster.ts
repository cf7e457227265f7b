import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { layCable, type Cable } from './cable.ts';
import { query, type Postgres } from './postgres.ts';
import { answersOk, findProgram, freePort, Program } from './programs.ts';
import { ServerProcess, type Settings } from './server-process.ts';

const NODES = 3;

export interface ClusterNode {
  readonly server: ServerProcess;
  /** Its way to the database. */
  readonly cable: Cable;
}

export interface Cluster {
  /** The balancer's. */
  readonly url: string;
  readonly postgres: Postgres;
  readonly databaseUrl: string;
  readonly nodes: readonly ClusterNode[];
  readonly leaseMs: number;
  /** The live node that holds the room behind this key. */
  ownerOf(key: string): Promise<ClusterNode | undefined>;
  close(): Promise<void>;
}

/** Three nodes, started at once on an empty database, behind Caddy with the shipped Caddyfile. */
export async function startCluster(
  postgres: Postgres,
  leaseMs: number,
  settings: Settings = {},
): Promise<Cluster> {
  const databaseUrl = await postgres.newDatabase();
  async function startNode(): Promise<ClusterNode> {
    const cable = await layCable(postgres.port);
    const server = await ServerProcess.start({
      DATABASE_URL: databaseUrl.replace(`:${postgres.port}/`, `:${cable.port}/`),
      LEASE_MS: String(leaseMs),
      HEARTBEAT_MS: String(leaseMs / 5),
      TRUST_PROXY: '1',
      ...settings,
    });
    return { server, cable };
  }
  const nodes = await Promise.all(Array.from({ length: NODES }, startNode));

  const url = `http://127.0.0.1:${await freePort()}/`;
  const home = mkdtempSync(join(tmpdir(), 'sappers-caddy-'));
  const caddy = new Program(findProgram('caddy'), ['run', '--config', 'deploy/Caddyfile'], {
    env: {
      HOME: home,
      SITE_ADDRESS: new URL(url).origin,
      BIND_ADDRESS: '127.0.0.1',
      NODES: nodes.map(({ server }) => server.address).join(' '),
    },
  });
  await caddy.until('Caddy answers', () => answersOk(`${url}readyz`));

  return {
    url,
    postgres,
    databaseUrl,
    nodes,
    leaseMs,
    async ownerOf(key) {
      const [owner] = await query<{ address: string }>(
        databaseUrl,
        `SELECT address FROM room_keys JOIN rooms ON rooms.id = room
         JOIN live_nodes ON live_nodes.id = owner WHERE key = '${key}'`,
      );
      return nodes.find(({ server }) => server.address === owner?.address);
    },
    async close() {
      await Promise.all([caddy.end('SIGKILL'), ...nodes.map(({ server }) => server.kill())]);
      for (const { cable } of nodes) cable.close();
      rmSync(home, { recursive: true, force: true });
    },
  };
}
