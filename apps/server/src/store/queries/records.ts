import { setImmediate as nextTurn } from 'node:timers/promises';
import type { PlayerRecord } from '@sappers/protocol';
import { sql, type RawBuilder } from 'kysely';
import { KeyedQueue } from '../../limits/keyed-queue.ts';
import { unpackRecord, type PackedUpload } from '../packing.ts';
import { parseStored } from '../parse-stored.ts';
import { addRecord, emptySummary, playerSummarySchema, type PlayerSummary } from '../summary.ts';
import type { Database } from './database.ts';

/** Records are added up this many at a time, and moves are served in between. */
const BATCH = 100;

/** Where a record stands among its player's. In format 1, two may have ended at the same time. */
export interface RecordPlace {
  readonly endedAt: number;
  readonly replay: string;
}

export interface ListedRecord extends RecordPlace {
  /** Null if it is damaged. */
  readonly record: PlayerRecord | null;
}

export interface RecordQueries {
  /** False if its id is taken, or its player is gone. */
  keepUpload(upload: PackedUpload): Promise<boolean>;
  /** The last to be stored comes first. */
  listRecords(playerId: string, most: number, before?: RecordPlace): Promise<ListedRecord[]>;
  /** It reads only the records that are new since the last call, and passes over damaged ones. */
  loadSummary(playerId: string): Promise<PlayerSummary>;
}

export function recordQueries({ db, keepUpload }: Database): RecordQueries {
  const records = db
    .selectFrom('records')
    .select(['ended_at as endedAt', 'replay', 'category', 'json', 'packed']);
  // A player's calls take turns, or each of them would add up the same long history.
  const summaryQueue = new KeyedQueue(Infinity);

  async function saveSummary(playerId: string, through: number, json: string): Promise<void> {
    await db
      .insertInto('summaries')
      .values({ player: playerId, through, json })
      .onConflict((conflict) => conflict.column('player').doUpdateSet({ through, json }))
      .execute()
      // The disk may be full, or the player just deleted. The next call adds these records again.
      .catch(() => undefined);
  }

  async function updateSummary(playerId: string): Promise<PlayerSummary> {
    const summaries = db.selectFrom('summaries').select(['through', 'json']);
    const saved = await summaries.where('player', '=', playerId).executeTakeFirst();
    // One that is damaged, or of an older shape, is made again.
    const known = saved && parseStored(playerSummarySchema, saved.json);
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
      for (const row of rows) {
        const record = unpackRecord(row);
        if (record) addRecord(summary, record, row.category);
        last = row;
      }
      if (rows.length < BATCH) break;
      await nextTurn();
    }
    if (last) await saveSummary(playerId, last.endedAt, JSON.stringify(summary));
    return summary;
  }

  return {
    keepUpload,
    loadSummary: (playerId) => summaryQueue.run(playerId, () => updateSummary(playerId)),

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
        record: unpackRecord(row),
      }));
    },
  };
}

function lies(side: '<' | '>', { endedAt, replay }: RecordPlace): RawBuilder<boolean> {
  return sql`(ended_at, replay) ${sql.raw(side)} (${endedAt}, ${replay})`;
}
