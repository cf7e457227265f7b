import { sql } from 'kysely';
import type { PackedUpload } from '../packing.ts';
import { STORE_TIME } from '../queries/time.ts';
import { DURABLY, type Pool } from './connection.ts';

/** Writes an uploaded round in one statement, and says whether it did. */
export async function writeUpload(db: Pool, upload: PackedUpload): Promise<boolean> {
  const { replayId, head, lists, record } = upload;
  const { playerId, endedAt, won, timeMs, category, packed } = record;
  const { rows } = await sql`
    WITH player AS (
      UPDATE players SET last_ended_at = greatest(${endedAt}::bigint, 1 + coalesce(
        last_ended_at, (SELECT max(ended_at) FROM records WHERE player = ${playerId})))
      WHERE id = ${playerId} RETURNING id, last_ended_at
    ), replay AS (
      INSERT INTO replays (id, visited_at, json, packed, player)
      SELECT ${replayId}, ${STORE_TIME}, '', decode(${head}, 'base64'), id FROM player
      ON CONFLICT DO NOTHING RETURNING id
    ), actions AS (
      INSERT INTO replay_actions (replay, seq, json, packed)
      SELECT id, seq, '', decode(list, 'base64')
      FROM replay, unnest(${lists}::text[]) WITH ORDINALITY AS lists (list, seq)
    ), record AS (
      INSERT INTO records (player, replay, ended_at, won, time_ms, category, json, packed)
      SELECT player.id, replay.id, last_ended_at, ${won}, ${timeMs}, ${category}, '',
        decode(${packed}, 'base64')
      FROM player, replay ON CONFLICT DO NOTHING
    )
    SELECT ${DURABLY} FROM replay`.execute(db);
  return rows.length > 0;
}
