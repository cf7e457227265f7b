import { mkdtempSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { query, startPostgres } from '../../test/cluster/rig/postgres.ts';

/** An empty database for one server. */
export interface Database {
  readonly settings: Record<string, string>;
  readonly cpuUs?: () => Promise<number>;
}

/** Makes one row durable, with nothing of Sappers in the way. */
export interface BareCommit {
  commit(): unknown;
  close(): unknown;
}

export interface Store {
  readonly name: string;
  newDatabase(): Promise<Database>;
  openBareCommit(): Promise<BareCommit>;
  close(): Promise<void>;
}

const CREATE_TABLE = 'CREATE TABLE moves (move TEXT)';
const INSERT_ROW = "INSERT INTO moves VALUES ('a move')";
const MICROSECONDS_PER_TICK = 10_000;

export async function openStore(name = 'sqlite'): Promise<Store> {
  if (name === 'sqlite') return sqliteStore();
  if (name === 'postgres') return postgresStore();
  throw new Error(`--store is sqlite or postgres, not ${name}.`);
}

function sqliteStore(): Store {
  const folder = mkdtempSync(join(tmpdir(), 'sappers-bench-'));
  const newFolder = (): string => mkdtempSync(join(folder, 'data-'));
  return {
    name: 'SQLite',
    newDatabase: () => Promise.resolve({ settings: { DATA_DIR: newFolder() } }),
    openBareCommit() {
      const db = new Sqlite(join(newFolder(), 'bare.sqlite'));
      db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; ${CREATE_TABLE}`);
      const insert = db.prepare(INSERT_ROW);
      return Promise.resolve({ commit: () => insert.run(), close: () => db.close() });
    },
    close: () => rm(folder, { recursive: true, force: true }),
  };
}

async function postgresStore(): Promise<Store> {
  const postgres = await startPostgres();
  return {
    name: 'PostgreSQL',
    async newDatabase() {
      const url = await postgres.newDatabase();
      return { settings: { DATABASE_URL: url }, cpuUs: postgresCpuMeter(url) };
    },
    async openBareCommit() {
      const client = new pg.Client(await postgres.newDatabase());
      await client.connect();
      await client.query(CREATE_TABLE);
      return { commit: () => client.query(INSERT_ROW), close: () => client.end() };
    },
    close: () => postgres.close(),
  };
}

/** Counts this database's backends and the background workers, and remembers those that end. */
function postgresCpuMeter(url: string): () => Promise<number> {
  const ticksByPid = new Map<number, number>();
  const sql = `SELECT pid FROM pg_stat_activity
    WHERE pid <> pg_backend_pid() AND (datname IS NULL OR datname = current_database())`;
  return async () => {
    for (const { pid } of await query<{ pid: number }>(url, sql)) {
      ticksByPid.set(pid, ticksOf(pid) ?? ticksByPid.get(pid) ?? 0);
    }
    return [...ticksByPid.values()].reduce((sum, ticks) => sum + ticks, 0) * MICROSECONDS_PER_TICK;
  };
}

/** Null if the process has just ended. */
function ticksOf(pid: number): number | null {
  try {
    const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13);
    return Number(user) + Number(system);
  } catch {
    return null;
  }
}
