import type { PlayerRecord } from '@sappers/protocol';
import { sql } from 'kysely';
import { unpackRecord } from '../packing.ts';
import type { Database } from './database.ts';

/** A daily board that a player cleared on its own day. */
export interface ClearedDay {
  readonly day: string;
  /** The date, if that was under the first release, which knew only UTC's days. */
  readonly firstReleaseAt: number | null;
}

/** A flag is 0 or 1. */
interface TriedDay {
  readonly day: string;
  readonly won: number;
  readonly late: number;
}

export interface DailyQueries {
  /** Those of these days on which a player's try is over, the earliest first. */
  listTriedDays(playerId: string, days: string[]): Promise<TriedDay[]>;
  /** The newest first. It unpacks no record, since a streak may be years long. */
  listClearedDays(playerId: string): Promise<ClearedDay[]>;
  /** A player's record of the board that they played on its own day. */
  findDailyRecord(playerId: string, day: string): Promise<PlayerRecord | null>;
}

export function dailyQueries({ db, listOf }: Database): DailyQueries {
  const firstReleaseAt = sql<number | null>`CASE WHEN packed IS NULL THEN ended_at END`;

  return {
    listTriedDays: (playerId, days) =>
      db
        .selectFrom('tries')
        .innerJoin('records', (join) =>
          join
            .onRef('records.player', '=', 'tries.player')
            .onRef('records.replay', '=', 'tries.replay'),
        )
        .select(['challenge as day', 'won', 'late'])
        .where('tries.player', '=', playerId)
        .where('challenge', 'in', listOf(days))
        .orderBy('challenge')
        .execute(),

    listClearedDays: (playerId) =>
      db
        .selectFrom('records')
        .select(['day', firstReleaseAt.as('firstReleaseAt')])
        .where('player', '=', playerId)
        .where('day', 'is not', null)
        .where('won', '=', 1)
        .orderBy('day', 'desc')
        .$narrowType<{ day: string }>()
        .execute(),

    async findDailyRecord(playerId, day) {
      const own = db.selectFrom('records').select(['json', 'packed', 'ended_at']);
      const records = await own.where('player', '=', playerId).where('day', '=', day).execute();
      const [first] = records.sort((one, other) => one.ended_at - other.ended_at);
      return first ? unpackRecord(first) : null;
    },
  };
}
