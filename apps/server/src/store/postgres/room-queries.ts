import type { KeyMatch, ListedRoom, RoomOverview, Store, StoredRoom } from '../store.ts';
import type { Database } from './database.ts';

type RoomQueries = Pick<
  Store,
  'findKey' | 'findPlayKey' | 'listPublicRooms' | 'listRooms' | 'deleteRoom'
>;

/** A node that dies can't say that its rooms are empty, so a count stands only while it lives. */
const ROOMS = `room_states JOIN room_keys USING (room) JOIN rooms ON rooms.id = room
               LEFT JOIN live_nodes ON live_nodes.id = owner`;
const ONLINE = 'CASE WHEN live_nodes.id IS NULL THEN 0 ELSE online END AS online';
const OCCUPIED = 'online > 0 AND live_nodes.id IS NOT NULL ORDER BY room_states.online DESC';

export function roomQueries(db: Database): RoomQueries {
  return {
    findKey: (key) =>
      db.row<KeyMatch>(
        `SELECT room AS "roomId", role, ${ONLINE}, summary FROM ${ROOMS} WHERE key = $1`,
        key,
      ),

    async findPlayKey(roomId) {
      const sql = `SELECT key FROM room_keys WHERE room = $1 AND role = 'play'`;
      return (await db.row<{ key: string }>(sql, roomId))?.key ?? null;
    },

    listPublicRooms: (most) =>
      db.rows<ListedRoom>(
        `SELECT key, online, summary FROM ${ROOMS}
         WHERE listed = 1 AND role = 'play' AND ${OCCUPIED} LIMIT $1`,
        most,
      ),

    listRooms: (occupied, most) =>
      db.rows<RoomOverview>(
        `SELECT room AS id, key, ${ONLINE}, summary, visited_at AS "visitedAt", address AS node
         FROM ${ROOMS}
         WHERE role = 'play' ${occupied ? `AND ${OCCUPIED}` : 'ORDER BY visited_at DESC'} LIMIT $1`,
        most,
      ),

    async deleteRoom(id) {
      const deleted = await db.rows(
        `WITH deleted AS (DELETE FROM rooms WHERE id = $1 RETURNING owner), told AS (
           INSERT INTO notices (node, kind, subject) SELECT id, 'room-deleted', $1 FROM nodes
           WHERE id IN (SELECT owner FROM deleted) FOR KEY SHARE
         )
         SELECT FROM deleted`,
        id,
      );
      return deleted.length > 0;
    },
  };
}

/** One statement, so that its parts are of one moment. */
export function readRoom(db: Database, id: string): Promise<StoredRoom | null> {
  return db.row<StoredRoom>(
    `SELECT rooms.seq, room_states.json AS state, checkpoints.json AS checkpoint,
       (SELECT coalesce(json_agg(json ORDER BY seq), '[]') FROM log WHERE room = $1) AS log,
       (SELECT coalesce(json_agg(line ORDER BY id), '[]')
        FROM (SELECT id, at, kind, player, name, text FROM lines WHERE room = $1) AS line) AS lines
     FROM rooms JOIN room_states ON room_states.room = id JOIN checkpoints ON checkpoints.room = id
     WHERE id = $1`,
    id,
  );
}
