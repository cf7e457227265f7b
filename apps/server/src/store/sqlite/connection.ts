import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite, { type Database, type Statement } from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import type { Connection, Row, Syntax } from '../connection.ts';
import { checkFormat, FORMAT } from '../format.ts';

const FILE = 'sappers.sqlite';

const SYNTAX: Syntax = {
  bigint: 'integer',
  table: 'STRICT',
  keyedTable: 'STRICT, WITHOUT ROWID',
  beginSnapshot: 'BEGIN',
  beginMigration: 'BEGIN IMMEDIATE',
  setFormat: (format) => `PRAGMA user_version = ${format}`,
  beginRestore: () => 'BEGIN IMMEDIATE',
  commitRestore: () => 'COMMIT',
};

export interface SqliteConnection extends Connection {
  readonly driver: Database;
}

export const formatOf = (driver: Database): number =>
  Number(driver.pragma('user_version', { simple: true }));

/** Opens the folder's database, making both if they are missing. One process at a time may. */
export function openForWriting(folder: string, latestFormat = FORMAT): SqliteConnection {
  mkdirSync(folder, { recursive: true });
  const lock = lockFolder(folder);
  let driver: Database | undefined;
  try {
    driver = new Sqlite(join(folder, FILE));
    // First, so that nothing is written to a later version's database.
    checkFormat(formatOf(driver), latestFormat);
    driver.pragma('journal_mode = WAL');
    // In WAL mode nothing less survives a power cut.
    driver.pragma('synchronous = FULL');
    // On macOS a plain sync leaves the data in the drive's cache. Other systems ignore this.
    driver.pragma('fullfsync = ON');
    driver.pragma('foreign_keys = ON');
    // Live rooms are in memory, so little is read twice. The driver would keep 16 MB.
    driver.pragma('cache_size = -4000');
    return connectionOn(driver, lock);
  } catch (error) {
    driver?.close();
    lock.close();
    throw error;
  }
}

/** A server may be writing meanwhile. */
export function openForReading(folder: string): SqliteConnection {
  if (!existsSync(join(folder, FILE))) throw new Error('it holds no Sappers database');
  return connectionOn(new Sqlite(join(folder, FILE), { readonly: true }));
}

/** A private database that spills from memory to a temporary file, and is gone once it is closed. */
export const openTemporary = (): SqliteConnection => connectionOn(new Sqlite(''));

/** Prepares each statement once. Only a garbage collection frees one, so they would pile up. */
export function cachingPrepare(driver: Database): (sql: string) => Statement<unknown[], Row> {
  const statements = new Map<string, Statement<unknown[], Row>>();
  return (sql) => {
    const statement = statements.get(sql) ?? driver.prepare<unknown[], Row>(sql);
    statements.set(sql, statement);
    return statement;
  };
}

export function kyselyOn<Tables>(driver: Database): Kysely<Tables> {
  const database = { prepare: cachingPrepare(driver), close: () => void driver.close() };
  return new Kysely({ dialect: new SqliteDialect({ database }) });
}

function connectionOn(driver: Database, lock?: Database): SqliteConnection {
  return {
    kind: 'sqlite',
    syntax: SYNTAX,
    driver,
    db: kyselyOn(driver),
    run: (script) => Promise.resolve(driver.exec(script)),
    readFormat: () => Promise.resolve(formatOf(driver)),
    stream: (select) => driver.prepare<[], Row>(select).iterate(),
    close() {
      driver.close();
      lock?.close();
    },
  };
}

/**
 * Node has no file locks but SQLite's, so the lock is a transaction on an empty database.
 * The system ends it with the process, however that ends; and a backup can read beside it.
 */
function lockFolder(folder: string): Database {
  const lock = new Sqlite(join(folder, 'sappers.lock'), { timeout: 0 });
  try {
    lock.pragma('journal_mode = MEMORY');
    return lock.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (!(error instanceof Sqlite.SqliteError) || error.code !== 'SQLITE_BUSY') throw error;
    throw new Error('another Sappers server is using it', { cause: error });
  }
}
