// The store has a time of its own, so that no wall clock has a say in what retention deletes.
// It is a count of milliseconds that grows only while a server runs. Visits are stamped with it.
import { sql } from 'kysely';
import type { Database } from './database.ts';

export const STORE_TIME_SQL = 'coalesce((SELECT ms FROM store_time), 0)';
export const STORE_TIME = sql.raw<number>(STORE_TIME_SQL);

/** A visit is noted at most this often, which spares most reads a write. */
const VISIT_STEP_MS = 12 * 60 * 60 * 1000;
export const VISITED_LATELY = sql<boolean>`(visited_at >= ${STORE_TIME} - ${VISIT_STEP_MS})`;

/** Never rejects: on a full disk the visit goes unnoted, and what was asked for is still shown. */
export async function noteVisit(
  db: Database['db'],
  table: 'replays' | 'challenges',
  id: string,
): Promise<void> {
  await db
    .updateTable(table)
    .set({ visited_at: STORE_TIME })
    .where('id', '=', id)
    .where((where) => where.not(VISITED_LATELY))
    .execute()
    .catch(() => undefined);
}

export interface TimeQueries {
  readTime(): Promise<number>;
  /** Adds to the time, and gives the sum. Null if it is no longer `from`: another node was first. */
  advanceTime(from: number, byMs: number): Promise<number | null>;
}

export function timeQueries({ db }: Database): TimeQueries {
  return {
    readTime: async () =>
      (await db.selectFrom('store_time').select('ms').executeTakeFirst())?.ms ?? 0,

    async advanceTime(from, byMs) {
      const advanced = await db
        .insertInto('store_time')
        .values({ id: 1, ms: byMs })
        .onConflict((conflict) =>
          conflict
            .column('id')
            .doUpdateSet({ ms: from + byMs })
            .where('store_time.ms', '=', from),
        )
        .returning('ms')
        .executeTakeFirst();
      return advanced?.ms ?? null;
    },
  };
}
