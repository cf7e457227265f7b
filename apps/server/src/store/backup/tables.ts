import { COUNTS_TABLE } from '../challenge-tables.ts';
import { migrate } from '../format.ts';
import type { Migration } from '../schema.ts';
import { openTemporary } from '../sqlite/connection.ts';

/** The columns of each table. A table comes after those that it refers to. */
export type BackupTables = ReadonlyMap<string, readonly string[]>;

/**
 * What a backup holds: the tables that these migrations make in an empty SQLite database.
 * That leaves out a cluster's own tables and columns, and whatever else shares its database.
 */
export async function tablesAfter(migrations: readonly Migration[]): Promise<BackupTables> {
  const empty = openTemporary();
  const names = (select: string, ...values: string[]): string[] =>
    empty.driver
      .prepare<string[], string>(select)
      .pluck()
      .all(...values);

  const tables = new Map<string, string[]>();
  const seen = new Set<string>();
  function add(table: string): void {
    if (seen.has(table)) return;
    seen.add(table);
    names('SELECT "table" FROM pragma_foreign_key_list(?)', table).forEach(add);
    tables.set(table, names('SELECT name FROM pragma_table_info(?)', table));
  }

  try {
    await migrate(empty, migrations);
    names(
      `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'`,
    ).forEach(add);
    tables.delete(COUNTS_TABLE);
    return tables;
  } finally {
    await empty.close();
  }
}
