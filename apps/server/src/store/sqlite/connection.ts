import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite, { type Database, type Statement } from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import type { Connection, Row, Syntax } from '../connection.ts';
import { checkFormat, FORMAT } from '../format.ts';

const FILE = 'sappers.sqlite';

const SYNTAX: Syntax = {
  bigint: 'integer',
  bytes: 'blob',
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
  const lock = lockFolder(folder);
  try {
    return connectionOn(openInLockedFolder(folder, latestFormat).driver, lock);
  } catch (error) {
    lock.close();
    throw error;
  }
}

/** The same, for a caller that holds the folder's lock. */
export function openInLockedFolder(folder: string, latestFormat = FORMAT): SqliteConnection {
  const driver = new Sqlite(join(folder, FILE));
  try {
    // First, so that nothing is written to a later version's database.
    checkFormat(formatOf(driver), latestFormat);
    driver.pragma('journal_mode = WAL');
    // In WAL mode nothing less survives a power cut.
    driver.pragma('synchronous = FULL');
    // On macOS a plain sync leaves the data in the drive's cache. Other systems ignore this.
    driver.pragma('fullfsync = ON');
    driver.pragma('foreign_keys = ON');
    // Overwrites what is deleted. `Eraser` sees to the copies that this misses.
    driver.pragma('secure_delete = ON');
    // Live rooms are in memory, so little is read twice. The driver would keep 16 MB.
    driver.pragma('cache_size = -4000');
    return connectionOn(driver);
  } catch (error) {
    driver.close();
    throw error;
  }
}

/** A quota, or a file that can't grow, is reported as an error of input or output. */
export const mayBeFullDisk = (error: unknown): boolean =>
  error instanceof Sqlite.SqliteError && /^SQLITE_(FULL|IOERR)/.test(error.code);

/**
 * For reading only. Even that takes an index file beside the database. If there is no space for it,
 * an exclusive connection keeps the index in memory, though no backup can then be taken.
 */
export function openOnFullDisk(folder: string, locking = 'NORMAL'): Database {
  const driver = new Sqlite(join(folder, FILE));
  try {
    driver.pragma(`locking_mode = ${locking}`);
    driver.pragma('query_only = ON');
    checkFormat(formatOf(driver));
    return driver;
  } catch (error) {
    driver.close();
    if (locking === 'NORMAL' && mayBeFullDisk(error)) return openOnFullDisk(folder, 'EXCLUSIVE');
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
function cachingPrepare(driver: Database): (sql: string) => Statement<unknown[], Row> {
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
export function lockFolder(folder: string): Database {
  mkdirSync(folder, { recursive: true });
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
