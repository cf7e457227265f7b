import type { Player } from '@sappers/room';
import { sql } from 'kysely';
import { unpackSmall } from '../packing.ts';
import type { Database } from './database.ts';
import { STORE_TIME, VISITED_LATELY } from './time.ts';

/** Strings are records as JSON. */
export interface StoredProfile {
  readonly rounds: number;
  readonly wins: number;
  readonly recent: readonly string[];
  /** The fastest of each category. Of equal times, the earlier round. */
  readonly bests: readonly string[];
}

export interface PlayerQueries {
  /** The player behind this token, who is `newcomer` if there was none. Counts as a visit. */
  identify(tokenHash: string, newcomer: Player): Promise<Player>;
  findPlayer(tokenHash: string): Promise<Player | null>;
  /** Those of these players who still exist. */
  findPlayers(ids: readonly string[]): Promise<Player[]>;
  /** Takes their chat lines and records with them. */
  deletePlayer(id: string): Promise<void>;
  loadProfile(playerId: string, recentCount: number): Promise<StoredProfile>;
}

/** 1 for the best of a category. Of equal times, the earlier round wins. */
const RANK = sql<number>`row_number() OVER (PARTITION BY category ORDER BY time_ms, ended_at)`;

export function playerQueries({ db, listOf, deleteRows }: Database): PlayerQueries {
  const players = db.selectFrom('players').select(['id', 'name']);

  return {
    async identify(tokenHash, { id, name }) {
      const seenLately = await players
        .where('token_hash', '=', tokenHash)
        .where(VISITED_LATELY)
        .executeTakeFirst();
      if (seenLately) return seenLately;
      return db
        .insertInto('players')
        .values({ id, name, token_hash: tokenHash, visited_at: STORE_TIME })
        .onConflict((conflict) =>
          conflict.column('token_hash').doUpdateSet({ visited_at: STORE_TIME }),
        )
        .returning(['id', 'name'])
        .executeTakeFirstOrThrow();
    },

    findPlayer: async (tokenHash) =>
      (await players.where('token_hash', '=', tokenHash).executeTakeFirst()) ?? null,

    findPlayers: (ids) => players.where('id', 'in', listOf(ids)).execute(),

    async deletePlayer(id) {
      await deleteRows('players', listOf([id]), { notice: 'player-deleted' });
    },

    async loadProfile(playerId, recentCount) {
      const own = db.selectFrom('records').where('player', '=', playerId);
      const totals = await own
        .select([sql<number>`count(*)`.as('rounds'), sql<number>`coalesce(sum(won), 0)`.as('wins')])
        .executeTakeFirstOrThrow();
      const recent = own.select(['json', 'packed']).orderBy('ended_at', 'desc').limit(recentCount);
      const ranked = own
        .select(['json', 'packed', RANK.as('rank')])
        .where('category', 'is not', null);
      const bests = db
        .selectFrom(ranked.as('ranked'))
        .select(['json', 'packed'])
        .where('rank', '=', 1);
      return {
        ...totals,
        recent: (await recent.execute()).map(unpackSmall),
        bests: (await bests.execute()).map(unpackSmall),
      };
    },
  };
}
