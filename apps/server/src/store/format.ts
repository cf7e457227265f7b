import type { Connection } from './connection.ts';
import { MIGRATIONS } from './schema.ts';

export const FORMAT = MIGRATIONS.length;

/** Gives a store's format back, or throws if it is from a later version. */
export function checkFormat(format: number, latest = FORMAT): number {
  if (format <= latest) return format;
  throw new Error(`its database is from a newer version of Sappers (format ${format})`);
}

/** Runs the missing migrations in one transaction. If it rejects, close the connection. */
export async function migrate(connection: Connection, migrations = MIGRATIONS): Promise<void> {
  const { run, syntax, readFormat } = connection;
  await run(syntax.beginMigration);
  const format = checkFormat(await readFormat(), migrations.length);
  for (const migration of migrations.slice(format)) await migration(connection);
  // A store that is up to date is not written to, so that it opens on a full disk too.
  if (format < migrations.length) await run(syntax.setFormat(migrations.length));
  await run('COMMIT');
}
