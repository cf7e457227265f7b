import { unpack } from '../packing.ts';
import type { Database } from './database.ts';
import { noteVisit } from './time.ts';

/** Some of a replay's actions: a JSON list, and the number of the commit that stored it. */
export interface ActionList {
  readonly seq: number;
  readonly json: string;
}

export interface ReplayQueries {
  /** The replay without its actions, as JSON. Also counts as a visit. */
  loadReplay(id: string): Promise<string | null>;
  /** The next lists after `seq`, in order. Reading them all at once could hold up commits. */
  loadActions(replayId: string, seq: number, most: number): Promise<ActionList[]>;
}

/** These select `*`, so they also work where a full disk has held up the migration. */
export function replayQueries({ db }: Database): ReplayQueries {
  return {
    async loadReplay(id) {
      // The id comes from a link, and PostgreSQL rejects any text with a NUL in it.
      if (id.includes('\0')) return null;
      const replays = db.selectFrom('replays').selectAll();
      const replay = await replays.where('id', '=', id).executeTakeFirst();
      if (!replay) return null;
      await noteVisit(db, 'replays', id);
      return unpack(replay);
    },

    async loadActions(replayId, afterSeq, most) {
      const lists = await db
        .selectFrom('replay_actions')
        .selectAll()
        .where('replay', '=', replayId)
        .where('seq', '>', afterSeq)
        .orderBy('seq')
        .limit(most)
        .execute();
      return Promise.all(lists.map(async (list) => ({ seq: list.seq, json: await unpack(list) })));
    },
  };
}
