import { sql } from 'kysely';
import type { Database } from './database.ts';

export interface RetentionQueries {
  /** Deletes up to `most` tries of challenges that `deleteUnvisited` will take once they have none. */
  deleteUnvisitedTries(before: number, most: number): Promise<number>;
  /** Deletes up to `most` of each kind that were last visited before this time of the store's. */
  deleteUnvisited(
    before: number,
    most: number,
  ): Promise<Record<'rooms' | 'replays' | 'players', number>>;
}

export function retentionQueries({ db, isHeld, deleteRows }: Database): RetentionQueries {
  return {
    async deleteUnvisitedTries(before, most) {
      const stale = db.selectFrom('challenges').select('id').where('visited_at', '<', before);
      const some = db
        .selectFrom('tries')
        .select(['player', 'challenge'])
        .where('challenge', 'in', stale)
        .limit(most);
      const tries = db.deleteFrom('tries').where(sql<boolean>`(player, challenge) IN ${some}`);
      return (await tries.returning('player').execute()).length;
    },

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

      const hasNoTries = sql<boolean>`NOT EXISTS (SELECT 1 FROM tries WHERE challenge = challenges.id)`;
      await db.deleteFrom('challenges').where(isStale).where(hasNoTries).execute();
      await db.deleteFrom('deleted_players').where(isStale).execute();
      // Every node does this, so none waits for the rows that another is deleting.
      return {
        rooms: await deleteRows('rooms', rooms, { skipLocked: true }),
        replays: await deleteRows('replays', replays.limit(most), { skipLocked: true }),
        players: await deleteRows('players', players.limit(most), { skipLocked: true }),
      };
    },
  };
}
