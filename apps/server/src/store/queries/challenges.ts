import type { PlayerRecord } from '@sappers/protocol';
import { sql } from 'kysely';
import { NO_PLACE, roundedTimeSql } from '../challenge-tables.ts';
import { unpackRecord } from '../packing.ts';
import type { Database } from './database.ts';
import { noteVisit, STORE_TIME } from './time.ts';

/** Both are JSON. A daily board has no settings of its own. */
export interface StoredChallenge {
  readonly layout: string;
  readonly settings: string | null;
}

export interface StoredTry {
  readonly player: string;
  readonly name: string;
  readonly place: number | null;
  readonly isLate: boolean;
  readonly record: PlayerRecord;
}

export interface TryCounts {
  /** Without the late ones. */
  readonly tries: number;
  /** Of those with a place, by rounded time. The fastest first. */
  readonly times: { readonly timeMs: number; readonly count: number }[];
}

export interface ChallengeQueries {
  /** Counts as a visit. */
  loadChallenge(id: string): Promise<StoredChallenge | null>;
  hasChallenge(id: string): Promise<boolean>;
  /** Keeps the first that is offered under an id, and gives that one back. */
  offerChallenge(id: string, offer: StoredChallenge): Promise<StoredChallenge>;
  /**
   * Puts these players' records of a round on a table. Only those in `placed` get a place.
   * Whoever has no record, like a racer who was removed, isn't shown, but has had their try.
   */
  addTries(id: string, replay: string, players: string[], placed: string[]): Promise<void>;
  hasTried(id: string, playerId: string): Promise<boolean>;
  /** Null too if it has no record to show. */
  findTry(id: string, playerId: string): Promise<StoredTry | null>;
  /** Those with a place, the fastest first, and then others. */
  listTries(id: string, most: number): Promise<StoredTry[]>;
  countTries(id: string): Promise<TryCounts>;
  /** Those that a player has tried, but for daily boards. The latest first. */
  listChallengesOf(playerId: string, most: number): Promise<{ id: string; settings: string }[]>;
}

/** One more than the counts of the faster rounded times, and the faster tries within its own. */
const ROUNDED = sql.raw(roundedTimeSql('tries.time_ms'));
const PLACE = sql<number | null>`CASE WHEN tries.time_ms IS NOT NULL THEN 1
  + (SELECT coalesce(sum(counts.tries), 0) FROM try_counts AS counts
     WHERE counts.challenge = tries.challenge AND counts.time_ms >= 0 AND counts.time_ms < ${ROUNDED})
  + (SELECT count(*) FROM tries AS near WHERE near.challenge = tries.challenge
     AND near.time_ms >= ${ROUNDED} AND near.time_ms < tries.time_ms) END`;

/** No query reads all of a challenge's tries, since a daily board may have a great many. */
export function challengeQueries({ db, listOf }: Database): ChallengeQueries {
  const challenges = db.selectFrom('challenges').select(['json as layout', 'settings']);
  const tries = db
    .selectFrom('tries')
    .innerJoin('players', 'players.id', 'tries.player')
    .innerJoin('records', (join) =>
      join
        .onRef('records.player', '=', 'tries.player')
        .onRef('records.replay', '=', 'tries.replay'),
    )
    .select(['tries.player', 'name', 'late', 'json', 'packed', PLACE.as('place')]);

  async function read(query: typeof tries): Promise<StoredTry[]> {
    return (await query.execute()).flatMap(({ player, name, place, late, ...columns }) => {
      const record = unpackRecord(columns);
      return record ? { player, name, place, isLate: late === 1, record } : [];
    });
  }

  async function loadChallenge(id: string): Promise<StoredChallenge | null> {
    const challenge = await challenges.where('id', '=', id).executeTakeFirst();
    if (!challenge) return null;
    await noteVisit(db, 'challenges', id);
    return challenge;
  }

  return {
    loadChallenge,

    hasChallenge: async (id) =>
      (await db.selectFrom('challenges').select('id').where('id', '=', id).execute()).length > 0,

    async offerChallenge(id, offer) {
      const row = { id, json: offer.layout, settings: offer.settings, visited_at: STORE_TIME };
      const insert = db.insertInto('challenges').values(row);
      await insert.onConflict((conflict) => conflict.doNothing()).execute();
      return (await loadChallenge(id)) ?? offer;
    },

    async addTries(id, replay, players, placed) {
      const time = sql`CASE WHEN player IN ${listOf(placed)} THEN time_ms END`;
      const isUncounted = sql`CASE WHEN player IS NULL THEN 1 ELSE 0 END`;
      const rows = db
        .selectFrom('players')
        .leftJoin('records', (join) => join.onRef('player', '=', 'id').on('replay', '=', replay))
        .select(['id', sql.val(id).as('challenge'), sql.val(replay).as('round')])
        .select([time.as('time'), isUncounted.as('late')])
        .where('id', 'in', listOf(players))
        .orderBy('time');
      await db
        .insertInto('tries')
        .columns(['player', 'challenge', 'replay', 'time_ms', 'late'])
        .expression(rows)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },

    async hasTried(id, playerId) {
      const own = db.selectFrom('tries').select('player').where('player', '=', playerId);
      return (await own.where('challenge', '=', id).execute()).length > 0;
    },

    async findTry(id, playerId) {
      const [found] = await read(
        tries.where('challenge', '=', id).where('tries.player', '=', playerId),
      );
      return found ?? null;
    },

    async listTries(id, most) {
      const all = tries.where('challenge', '=', id);
      const fastest = all.where('tries.time_ms', 'is not', null).orderBy('tries.time_ms');
      const placed = await read(fastest.limit(most));
      const others = all.where('tries.time_ms', 'is', null).limit(most - placed.length);
      return [...placed, ...(await read(others))];
    },

    listChallengesOf: (playerId, most) =>
      tries
        .innerJoin('challenges', 'challenges.id', 'tries.challenge')
        .clearSelect()
        .select(['challenges.id', 'settings'])
        .where('tries.player', '=', playerId)
        .where('settings', 'is not', null)
        .orderBy('ended_at', 'desc')
        .limit(most)
        .$narrowType<{ settings: string }>()
        .execute(),

    async countTries(id) {
      const counts = await db
        .selectFrom('try_counts')
        .select(['time_ms as timeMs', 'tries as count'])
        .where('challenge', '=', id)
        .orderBy('time_ms')
        .execute();
      return {
        tries: counts.reduce((sum, { count }) => sum + count, 0),
        times: counts.filter(({ timeMs }) => timeMs !== NO_PLACE),
      };
    },
  };
}
