import { sql } from 'kysely';
import type { Database } from './database.ts';

/** A visit is noted at most this often, which spares most reads a write. */
export const VISIT_STEP_MS = 24 * 60 * 60 * 1000;

export interface RetentionQueries {
  /** Deletes up to `most` of each kind that were last visited before a time, and older dailies. */
  deleteUnvisited(
    before: number,
    most: number,
  ): Promise<Record<'rooms' | 'replays' | 'players', number>>;
}

export function retentionQueries({ db, isHeld, deleteRows }: Database): RetentionQueries {
  return {
    async deleteUnvisited(before, most) {
      const isStale = sql<boolean>`visited_at < ${before}`;
      const rooms = db
        .selectFrom('room_states')
        .innerJoin('rooms', 'id', 'room')
        .select('id')
        .where((where) => where.and([isStale, where.not(isHeld)]))
        .orderBy('visited_at')
        .limit(most);
      const replays = db.selectFrom('replays').select('id').where(isStale).orderBy('visited_at');
      const players = db.selectFrom('players').select('id').where(isStale).orderBy('visited_at');
      const day = new Date(before).toISOString().slice(0, 10);

      await db.deleteFrom('dailies').where('day', '<', day).execute();
      // Every node does this, so none waits for the rows that another is deleting.
      return {
        rooms: await deleteRows('rooms', rooms, { skipLocked: true }),
        replays: await deleteRows('replays', replays.limit(most), { skipLocked: true }),
        players: await deleteRows('players', players.limit(most), { skipLocked: true }),
      };
    },
  };
}
