import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildApp, parseConfig } from '@sappers/server';
import Sqlite from 'better-sqlite3';
import { dealing } from './boards.ts';

export { sizeOf } from './boards.ts';

/** A real server on loopback, with a store of its own. `url` ends in a slash. */
export async function startServer({ env = {}, layouts, ...options } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'sappers-'));
  const config = parseConfig({ DATA_DIR: folder, LOG_LEVEL: 'error', ...env });
  const appOptions = { ...options, boards: layouts && dealing(layouts) };
  let port = 0;

  const server = {
    folder,
    async start() {
      server.app = await buildApp(config, appOptions);
      await server.app.listen({ port, host: '127.0.0.1' });
      port = server.app.server.address().port;
      server.url = `http://127.0.0.1:${port}/`;
    },
    /** Keeps the data and the port for the next `start`. */
    stop: () => server.app.close(),
    async restart() {
      await server.stop();
      await server.start();
    },
    async close() {
      await server.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await server.start();
  return server;
}

/** Runs SQL on a server's database, behind its back. */
export function tamper({ folder }, sql) {
  new Sqlite(join(folder, 'sappers.sqlite')).exec(sql).close();
}
