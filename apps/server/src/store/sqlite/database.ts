import type { Database as Driver } from 'better-sqlite3';
import { sql } from 'kysely';
import type { Database } from '../queries/database.ts';
import type { Tables } from '../schema.ts';
import { kyselyOn } from './connection.ts';
import { uploadWriter } from './upload-writer.ts';

export function sqliteDatabase(driver: Driver): Database {
  const db = kyselyOn<Tables>(driver);
  // Made on first use, since a database on a full disk may be of an older format.
  let writeUpload: ReturnType<typeof uploadWriter> | undefined;

  return {
    db,
    // The count is reset when a room leaves memory, and when the server starts.
    isHeld: sql`(online > 0)`,
    ownerAddress: sql`NULL`,
    listOf: (values) => sql`(SELECT value FROM json_each(${JSON.stringify(values)}))`,

    keepUpload: (upload) => Promise.resolve((writeUpload ??= uploadWriter(driver))(upload)),

    async deleteRows(table, ids) {
      const query = sql`DELETE FROM ${sql.table(table)} WHERE id IN ${ids}`;
      return Number((await query.execute(db)).numAffectedRows);
    },
  };
}
