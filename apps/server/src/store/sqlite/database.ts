import type { Database as Driver } from 'better-sqlite3';
import { sql } from 'kysely';
import type { Database } from '../queries/database.ts';
import { DEPENDENTS, type Tables } from '../schema.ts';
import { cachingPrepare, kyselyOn } from './connection.ts';

export function sqliteDatabase(driver: Driver): Database {
  const db = kyselyOn<Tables>(driver);
  const prepare = cachingPrepare(driver);

  return {
    db,
    // The count is reset when a room leaves memory, and when the server starts.
    isHeld: sql`(online > 0)`,
    ownerAddress: sql`NULL`,
    listOf: (values) => sql`(SELECT value FROM json_each(${JSON.stringify(values)}))`,

    deleteRows(table, ids) {
      const query = sql`DELETE FROM ${sql.table(table)} WHERE id IN ${ids} RETURNING id`.compile(
        db,
      );
      const dependents = DEPENDENTS[table];
      // Synchronous, so that no other query or commit can run inside the transaction.
      const deleteAll = driver.transaction(() => {
        const deleted = prepare(query.sql).all(query.parameters);
        if (dependents) {
          const cascade = prepare(`DELETE FROM ${dependents.table} WHERE ${dependents.column} = ?`);
          for (const { id } of deleted) cascade.run(id);
        }
        return deleted.length;
      });
      return Promise.resolve(deleteAll());
    },
  };
}
