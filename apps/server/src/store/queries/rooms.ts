import type { Player, StoredLine } from '@sappers/room';
import { sql, type AliasedExpression } from 'kysely';
import type { KeyRole } from '../schema.ts';
import type { Database } from './database.ts';

export interface KeyMatch {
  readonly roomId: string;
  readonly role: KeyRole;
  /** People who are in the room now. */
  readonly online: number;
  /** JSON. */
  readonly summary: string;
}

export interface ListedRoom extends Pick<KeyMatch, 'online' | 'summary'> {
  readonly key: string;
}

/** A room as its server's operator sees it. */
export interface RoomOverview extends ListedRoom {
  readonly id: string;
  /** A date. It never moves back, so it is in the future if a clock was once ahead. */
  readonly visitedAt: number;
  /** The address of the node that holds it. Null if none does, or there is only one. */
  readonly node: string | null;
}

export interface VisitedRoom extends ListedRoom {
  /** A date. */
  readonly visitedAt: number;
}

export interface StoredRoom {
  readonly seq: number;
  readonly state: string;
  readonly checkpoint: string;
  /** The rows after the checkpoint, in order. */
  readonly log: readonly string[];
  readonly lines: readonly StoredLine[];
}

export interface RoomQueries {
  findKey(key: string): Promise<KeyMatch | null>;
  findPlayKey(roomId: string): Promise<string | null>;
  /** The state of the room behind a key, as JSON. */
  findState(key: string): Promise<string | null>;
  /** The names that players had each time that this room muted them, the oldest first. */
  listMutedNames(roomId: string): Promise<Player[]>;
  /** A room's kept matches as JSON, the newest first. */
  listMatches(roomId: string): Promise<string[]>;
  /** The rooms where a player has a seat and has been told the play key, the latest visit first. */
  listVisits(playerId: string, most: number): Promise<VisitedRoom[]>;
  /** Takes the room behind a key off a player's list. */
  forgetVisit(playerId: string, key: string): Promise<void>;
  /** The fullest first. */
  listPublicRooms(most: number): Promise<ListedRoom[]>;
  /** With `occupied`, those that have somebody in them, the fullest first. Else the latest first. */
  listRooms(occupied: boolean, most: number): Promise<RoomOverview[]>;
  /** Only reads. To run the room, use the store's `loadRoom`. */
  readRoom(id: string): Promise<StoredRoom | null>;
  /** Its finished rounds stay. Says whether there was such a room. */
  deleteRoom(id: string): Promise<boolean>;
}

/** Labels the rows of a union. */
const part = (name: string): AliasedExpression<string, 'part'> => sql.lit(name).as('part');
const visitDate = sql<number>`coalesce(visit_date, visited_at)`;

export function roomQueries(database: Database): RoomQueries {
  const { db, isHeld, ownerAddress, listOf, deleteRows } = database;
  const states = db.selectFrom('room_states').innerJoin('rooms', 'rooms.id', 'room_states.room');
  // A node that dies can't reset its rooms' counts, so a count stands only while the room is held.
  const online = sql<number>`CASE WHEN ${isHeld} THEN online ELSE 0 END`.as('online');
  const byKey = states.innerJoin('room_keys', 'room_keys.room', 'id').select([online, 'summary']);
  const all = byKey.select('key').where('role', '=', 'play');
  // The 0 is a literal, so that the partial index applies.
  const fullestFirst = all
    .where('online', '>', sql.lit(0))
    .where(isHeld)
    .orderBy('room_states.online', 'desc');
  // The store's time moves an hour at a time, so the date decides within the hour.
  const latestFirst = all.orderBy('visited_at', 'desc').orderBy(visitDate, 'desc');
  const checkpoints = db.selectFrom('checkpoints').select([part('checkpoint'), 'seq', 'json']);
  const logs = db.selectFrom('log').select([part('log'), 'seq', 'json']);

  return {
    async findKey(key) {
      const match = byKey.select(['id as roomId', 'role']).where('key', '=', key);
      return (await match.executeTakeFirst()) ?? null;
    },

    async findPlayKey(roomId) {
      const keys = db.selectFrom('room_keys').select('key').where('room', '=', roomId);
      return (await keys.where('role', '=', 'play').executeTakeFirst())?.key ?? null;
    },

    findState: async (key) =>
      (await byKey.select('json').where('key', '=', key).executeTakeFirst())?.json ?? null,

    listMutedNames(roomId) {
      const own = db
        .selectFrom('lines')
        .select(['player as id', 'name'])
        .where('room', '=', roomId);
      return own.where('kind', '=', 'muted').orderBy('lines.id').execute();
    },

    async listMatches(roomId) {
      const own = db.selectFrom('matches').select('json').where('room', '=', roomId);
      return (await own.orderBy('id', 'desc').execute()).map(({ json }) => json);
    },

    listVisits(playerId, most) {
      const own = db.selectFrom('visits').select(['room', 'date']).where('player', '=', playerId);
      const latest = own.orderBy('date', 'desc').limit(most).as('latest');
      return all
        .innerJoin(latest, 'latest.room', 'id')
        .select('date as visitedAt')
        .orderBy('date', 'desc')
        .execute();
    },

    async forgetVisit(playerId, key) {
      const room = db.selectFrom('room_keys').select('room').where('key', '=', key);
      await db
        .deleteFrom('visits')
        .where('player', '=', playerId)
        .where('room', '=', room)
        .execute();
    },

    listPublicRooms: (most) => fullestFirst.where('listed', '=', 1).limit(most).execute(),

    listRooms: (occupied, most) =>
      (occupied ? fullestFirst : latestFirst)
        .select(['id', visitDate.as('visitedAt'), ownerAddress.as('node')])
        .limit(most)
        .execute(),

    async readRoom(id) {
      // One statement, so that no commit can fall between the state, the checkpoint and the log.
      const rows = await states
        .select([part('state'), 'seq', 'json'])
        .where('id', '=', id)
        .unionAll(checkpoints.where('room', '=', id))
        .unionAll(logs.where('room', '=', id))
        .orderBy('seq')
        .execute();
      const state = rows.find(({ part }) => part === 'state');
      const checkpoint = rows.find(({ part }) => part === 'checkpoint');
      const log = rows.filter(({ part }) => part === 'log').map(({ json }) => json);
      if (!state || !checkpoint) return null;
      const lineRows = await db
        .selectFrom('lines')
        .select(['id', 'at', 'kind', 'player', 'name', 'text', 'team'])
        .where('room', '=', id)
        .orderBy('id')
        .execute();
      const lines = lineRows.map(({ team, ...line }) => ({ ...line, ...(team && { team }) }));
      return { seq: state.seq, state: state.json, checkpoint: checkpoint.json, log, lines };
    },

    deleteRoom: async (id) =>
      (await deleteRows('rooms', listOf([id]), { notice: 'room-deleted' })) > 0,
  };
}
