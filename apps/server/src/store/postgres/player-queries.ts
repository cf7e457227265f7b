import { VISIT_STEP_MS, type Player, type Store, type StoredProfile } from '../store.ts';
import type { Database } from './database.ts';

type PlayerQueries = Pick<
  Store,
  'identify' | 'findPlayer' | 'findPlayers' | 'deletePlayer' | 'loadProfile'
>;

export function playerQueries(db: Database): PlayerQueries {
  return {
    async identify(tokenHash, newcomer, now) {
      const recent = await db.row<Player>(
        'SELECT id, name FROM players WHERE token_hash = $1 AND visited_at >= $2',
        tokenHash,
        now - VISIT_STEP_MS,
      );
      if (recent) return recent;
      const player = await db.row<Player>(
        `INSERT INTO players (id, token_hash, name, visited_at) VALUES ($1, $2, $3, $4)
         ON CONFLICT (token_hash) DO UPDATE SET visited_at = excluded.visited_at
         RETURNING id, name`,
        newcomer.id,
        tokenHash,
        newcomer.name,
        now,
      );
      return player ?? newcomer;
    },

    findPlayer: (tokenHash) =>
      db.row<Player>('SELECT id, name FROM players WHERE token_hash = $1', tokenHash),

    findPlayers: (ids) => db.rows<Player>('SELECT id, name FROM players WHERE id = ANY ($1)', ids),

    async deletePlayer(id) {
      // Any node may have them in a room in its memory.
      await db.rows(
        `WITH unsaid AS (DELETE FROM lines WHERE player = $1),
           deleted AS (DELETE FROM players WHERE id = $1)
         INSERT INTO notices (node, kind, subject)
         SELECT id, 'player-deleted', $1 FROM nodes FOR KEY SHARE`,
        id,
      );
    },

    async loadProfile(playerId, recentCount) {
      const profile = await db.row<StoredProfile>(
        `WITH own AS (SELECT * FROM records WHERE player = $1)
         SELECT count(*) AS rounds, coalesce(sum(won), 0) AS wins,
           ARRAY(SELECT json FROM own ORDER BY ended_at DESC LIMIT $2) AS recent,
           ARRAY(SELECT DISTINCT ON (category) json FROM own
                 WHERE category IS NOT NULL ORDER BY category, time_ms, ended_at) AS bests,
           ARRAY(SELECT json_build_object('day', day, 'json', json) FROM own
                 WHERE day IS NOT NULL ORDER BY day DESC, ended_at) AS dailies
         FROM own`,
        playerId,
        recentCount,
      );
      return profile ?? { rounds: 0, wins: 0, recent: [], bests: [], dailies: [] };
    },
  };
}
