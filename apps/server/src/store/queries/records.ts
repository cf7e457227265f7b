import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql, type RawBuilder } from 'kysely';
import { unpackSmall, type PackedUpload } from '../packing.ts';
import { addRecord, emptySummary, parseSummary, type Summary } from '../summary.ts';
import type { Database } from './database.ts';

/** Records are added up this many at a time, and moves are served in between. */
const BATCH = 100;

/** Where a record stands among its player's. In format 1, two may have ended at the same time. */
export interface RecordPlace {
  readonly endedAt: number;
  readonly replay: string;
}

export interface RecordQueries {
  /** False if its id is taken, or its player is gone. */
  keepUpload(upload: PackedUpload): Promise<boolean>;
  /** The last to be stored comes first. `json` is the record. */
  listRecords(
    playerId: string,
    most: number,
    before?: RecordPlace,
  ): Promise<(RecordPlace & { json: string })[]>;
  /** It reads only the records that are new since the last call. */
  loadSummary(playerId: string): Promise<Summary>;
}

export function recordQueries({ db, keepUpload }: Database): RecordQueries {
  const records = db
    .selectFrom('records')
    .select(['ended_at as endedAt', 'replay', 'won', 'time_ms as timeMs', 'category'])
    .select(['json', 'packed']);

  async function saveSummary(playerId: string, through: number, json: string): Promise<void> {
    await db
      .insertInto('summaries')
      .values({ player: playerId, through, json })
      .onConflict((conflict) => conflict.column('player').doUpdateSet({ through, json }))
      .execute()
      // The disk may be full, or the player just deleted. The next call adds these records again.
      .catch(() => undefined);
  }

  return {
    keepUpload,

    async listRecords(playerId, most, before) {
      const own = records.where('player', '=', playerId);
      const rows = await (before ? own.where(lies('<', before)) : own)
        .orderBy('ended_at', 'desc')
        .orderBy('replay', 'desc')
        .limit(most)
        .execute();
      return rows.map((row) => ({
        endedAt: row.endedAt,
        replay: row.replay,
        json: unpackSmall(row),
      }));
    },

    async loadSummary(playerId) {
      const summaries = db.selectFrom('summaries').select(['through', 'json']);
      const saved = await summaries.where('player', '=', playerId).executeTakeFirst();
      const known = saved && parseSummary(saved.json);
      const summary = known ?? emptySummary();
      // A player's records are stored one after another, each later than the last, so none is missed.
      const isNew = sql<boolean>`ended_at > ${saved && known ? saved.through : -1}`;
      const own = records.where('player', '=', playerId).orderBy('ended_at').orderBy('replay');
      let last: RecordPlace | undefined;
      for (;;) {
        const rows = await own
          .where(last ? lies('>', last) : isNew)
          .limit(BATCH)
          .execute();
        for (const row of rows) addRecord(summary, { ...row, json: unpackSmall(row) });
        last = rows.at(-1) ?? last;
        if (rows.length < BATCH) break;
        await nextTurn();
      }
      if (last) await saveSummary(playerId, last.endedAt, JSON.stringify(summary));
      return summary;
    },
  };
}

function lies(side: '<' | '>', { endedAt, replay }: RecordPlace): RawBuilder<boolean> {
  return sql`(ended_at, replay) ${sql.raw(side)} (${endedAt}, ${replay})`;
}
