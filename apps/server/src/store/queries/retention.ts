import { sql, type SelectQueryBuilder } from 'kysely';
import type { Tables } from '../schema.ts';
import type { Database } from './database.ts';

type Table = 'replays' | 'players' | 'challenges' | 'deleted_players';

export interface RetentionQueries {
  /** Deletes up to `most` tries of challenges that `deleteUnvisited` will take once they have none. */
  deleteUnvisitedTries(before: number, most: number): Promise<number>;
  /** Deletes up to `most` of each kind that were last visited before this time of the store's. */
  deleteUnvisited(before: number, most: number): Promise<Record<'rooms' | Table, number>>;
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
      const stale = (table: Table): SelectQueryBuilder<Tables, Table, { id: string }> =>
        db.selectFrom(table).select('id').where(isStale).orderBy('visited_at').limit(most);
      const hasNoTries = sql<boolean>`NOT EXISTS (SELECT 1 FROM tries WHERE challenge = challenges.id)`;
      // Every node does this, so none waits for the rows that another is deleting.
      const options = { skipLocked: true };
      return {
        rooms: await deleteRows('rooms', rooms, options),
        replays: await deleteRows('replays', stale('replays'), options),
        challenges: await deleteRows('challenges', stale('challenges').where(hasNoTries), options),
        // Before the players, so that those who go now are remembered.
        deleted_players: await deleteRows('deleted_players', stale('deleted_players'), options),
        players: await deleteRows('players', stale('players'), options),
      };
    },
  };
}
