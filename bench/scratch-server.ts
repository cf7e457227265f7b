import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ServerProcess, type Settings } from '../test/cluster/rig/server-process.ts';

/** Runs some work against the built server on an empty SQLite store, and removes both after it. */
export async function withServer<Result>(
  settings: Settings,
  nodeOptions: string[],
  work: (server: ServerProcess) => Promise<Result>,
): Promise<Result> {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'sappers-'));
  const server = await ServerProcess.start(
    { DATA_DIR, LOG_LEVEL: 'warn', ...settings },
    nodeOptions,
  );
  try {
    return await work(server);
  } finally {
    await server.kill();
    rmSync(DATA_DIR, { recursive: true, force: true });
  }
}
