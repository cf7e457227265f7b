import type { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Config } from '../../config.ts';
import type { Connection, Row } from '../connection.ts';
import { checkFormat, migrate } from '../format.ts';
import { MIGRATIONS, type Migration } from '../schema.ts';
import { openForReading, openForWriting, openTemporary } from '../sqlite/connection.ts';
import { makeBackupText, parseBackup, type TableRows } from './backup-file.ts';
import { tablesAfter, type BackupTables } from './tables.ts';

/** A row may be a checkpoint of a megabyte, so few are inserted at a time. */
const BATCH_ROWS = 200;

/** A server fills it merely by running, so a store with nothing else in it counts as empty. */
const TIME_TABLE = 'store_time';

const openPostgres = async (url: string): Promise<Connection> =>
  (await import('../postgres/connection.ts')).connect(url);

export function dumpStore(config: Config, to: Writable, migrations = MIGRATIONS): Promise<void> {
  return pipeline(textOf(config, migrations), createGzip(), to);
}

/** A backup has its store's format, so one can be taken before the store is migrated. */
async function* textOf(
  { DATABASE_URL, DATA_DIR }: Config,
  migrations: readonly Migration[],
): AsyncGenerator<string> {
  const store = DATABASE_URL ? await openPostgres(DATABASE_URL) : openForReading(DATA_DIR);
  try {
    await store.run(store.syntax.beginSnapshot);
    const format = checkFormat(await store.readFormat(), migrations.length);
    if (format === 0) throw new Error('it holds no Sappers database');
    const tables = await tablesAfter(migrations.slice(0, format));
    yield* makeBackupText(format, readAll(store, tables));
  } finally {
    await store.close();
  }
}

export async function fillStore(
  { DATABASE_URL, DATA_DIR }: Config,
  from: Readable,
  migrations = MIGRATIONS,
): Promise<void> {
  const latest = migrations.length;
  const store = DATABASE_URL ? await openPostgres(DATABASE_URL) : openForWriting(DATA_DIR, latest);
  try {
    // Before any lock or migration, so that a restore aimed at a live cluster disturbs nobody.
    const storeFormat = checkFormat(await store.readFormat(), latest);
    await checkEmpty(store, await tablesAfter(migrations.slice(0, storeFormat)));
    const { format, rows } = await parseBackup(from);
    if (format > latest) {
      throw new Error(`the backup is from a newer version of Sappers (format ${format})`);
    }
    await fill(store, migrations, format < latest ? upgraded(rows, format, migrations) : rows);
  } finally {
    from.destroy();
    await store.close();
  }
}

/** Migrates an older backup in a temporary database, since the store may be past its format. */
async function* upgraded(
  rows: TableRows,
  format: number,
  migrations: readonly Migration[],
): TableRows {
  const temporary = openTemporary();
  try {
    await fill(temporary, migrations.slice(0, format), rows);
    await migrate(temporary, migrations);
    yield* readAll(temporary, await tablesAfter(migrations));
  } finally {
    await temporary.close();
  }
}

async function* readAll({ db, stream }: Connection, tables: BackupTables): TableRows {
  for (const [table, columns] of tables) {
    const { sql } = db.selectFrom(table).select(columns).compile();
    for await (const row of stream(sql)) yield { table, row };
  }
}

/** Migrates an empty store, and then inserts all of the rows in one transaction. */
async function fill(
  store: Connection,
  migrations: readonly Migration[],
  rows: TableRows,
): Promise<void> {
  const tables = await tablesAfter(migrations);
  await migrate(store, migrations);
  await store.run(store.syntax.beginRestore([...tables.keys()]));
  await checkEmpty(store, tables);
  if (tables.has(TIME_TABLE)) await store.db.deleteFrom(TIME_TABLE).execute();

  let batch: { table: string; rows: Row[] } | undefined;
  const insertBatch = async (): Promise<void> => {
    if (batch) await store.db.insertInto(batch.table).values(batch.rows).execute();
  };
  for await (const { table, row } of rows) {
    const columns = tables.get(table);
    if (columns?.length !== Object.keys(row).length || !columns.every((name) => name in row)) {
      throw new Error('the backup is damaged: a row does not fit its table');
    }
    if (batch?.table !== table || batch.rows.length === BATCH_ROWS) {
      await insertBatch();
      batch = { table, rows: [] };
    }
    batch.rows.push(row);
  }
  await insertBatch();
  await store.run(store.syntax.commitRestore([...tables.keys()]));
}

async function checkEmpty({ db }: Connection, tables: BackupTables): Promise<void> {
  for (const table of tables.keys()) {
    if (table === TIME_TABLE) continue;
    if (await db.selectFrom(table).selectAll().limit(1).executeTakeFirst()) {
      throw new Error('the store is not empty, and a backup is restored only into one that is');
    }
  }
}
