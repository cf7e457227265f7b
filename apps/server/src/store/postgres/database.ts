import { sql } from 'kysely';
import type { Database } from '../queries/database.ts';
import { DURABLY, type Pool } from './connection.ts';
import { writeUpload } from './upload-writer.ts';

const OWNER = sql`FROM live_nodes WHERE live_nodes.id = rooms.owner`;

/** Any node may have a player in one of its rooms, but only its owner has a room. */
const RECIPIENTS = { 'player-deleted': sql`true`, 'room-deleted': sql`nodes.id = deleted.owner` };

export function postgresDatabase(db: Pool): Database {
  return {
    db,
    isHeld: sql`EXISTS (SELECT ${OWNER})`,
    ownerAddress: sql`(SELECT address ${OWNER})`,
    listOf: (values) => sql`(SELECT unnest(${values}::text[]))`,
    keepUpload: (upload) => writeUpload(db, upload),

    // All steps are one statement, which makes them atomic without a transaction.
    async deleteRows(table, ids, { skipLocked, notice }) {
      const lock = skipLocked ? sql`FOR UPDATE OF ${sql.table(table)} SKIP LOCKED` : sql``;
      const steps = [
        sql`deleted AS (
          DELETE FROM ${sql.table(table)} WHERE id = ANY (ARRAY(${ids} ${lock})) RETURNING *)`,
      ];
      if (notice) {
        steps.push(sql`notified AS (
          INSERT INTO notices (node, kind, subject) SELECT nodes.id, ${notice}, deleted.id
          FROM deleted JOIN nodes ON ${RECIPIENTS[notice]} FOR KEY SHARE OF nodes)`);
      }
      const { rows } = await sql`WITH ${sql.join(steps)} SELECT ${DURABLY} FROM deleted`.execute(
        db,
      );
      return rows.length;
    },
  };
}
