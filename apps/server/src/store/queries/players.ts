import type { Player } from '@sappers/room';
import type { Database } from './database.ts';
import { STORE_TIME, VISITED_LATELY } from './time.ts';

export interface PlayerQueries {
  /** The player behind this token, who is `newcomer` if there was none. Counts as a visit. */
  identify(tokenHash: string, newcomer: Player): Promise<Player>;
  findPlayer(tokenHash: string): Promise<Player | null>;
  /** Those of these players who still exist. */
  findPlayers(ids: readonly string[]): Promise<Player[]>;
  /** Takes their chat lines and records with them. */
  deletePlayer(id: string): Promise<void>;
}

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
  };
}
