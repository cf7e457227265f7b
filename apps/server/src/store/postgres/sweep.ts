import { dayOf } from '../../rooms/daily.ts';
import type { Swept } from '../store.ts';
import type { Database } from './database.ts';

/** Every node does this, and each passes over what another is deleting. */
export async function deleteUnvisited(db: Database, before: number, most: number): Promise<Swept> {
  const rooms = await db.rows(
    `DELETE FROM rooms WHERE id = ANY (ARRAY(
       SELECT id FROM room_states JOIN rooms ON id = room
       WHERE visited_at < $1 AND NOT EXISTS (SELECT FROM live_nodes WHERE id = owner)
       ORDER BY visited_at LIMIT $2 FOR UPDATE OF rooms SKIP LOCKED
     )) RETURNING id`,
    before,
    most,
  );
  const replays = await db.rows(withParts('replays', 'replay_actions WHERE replay'), before, most);
  const players = await db.rows(withParts('players', 'lines WHERE player'), before, most);
  await db.rows('DELETE FROM dailies WHERE day < $1', dayOf(before));
  return { rooms: rooms.length, replays: replays.length, players: players.length };
}

/** Deletes from a table, along with the `parts` that no foreign key takes care of. */
function withParts(table: string, parts: string): string {
  return `WITH deleted AS (
            DELETE FROM ${table} WHERE id = ANY (ARRAY(
              SELECT id FROM ${table} WHERE visited_at < $1
              ORDER BY visited_at LIMIT $2 FOR UPDATE SKIP LOCKED
            )) RETURNING id
          ), parts AS (DELETE FROM ${parts} IN (SELECT id FROM deleted))
          SELECT id FROM deleted`;
}
