import type { Database } from './database.ts';
import { VISIT_STEP_MS } from './retention.ts';

/** Some of a replay's actions: a JSON list, and the number of the commit that stored it. */
export interface ActionList {
  readonly seq: number;
  readonly json: string;
}

export interface ReplayQueries {
  /** The replay without its actions, as JSON. Also counts as a visit. */
  loadReplay(id: string, now: number): Promise<string | null>;
  /** The next lists after `seq`, in order. Reading them all at once could hold up commits. */
  loadActions(replayId: string, seq: number, most: number): Promise<ActionList[]>;
}

export function replayQueries({ db }: Database): ReplayQueries {
  return {
    async loadReplay(id, now) {
      // The id comes from a link, and PostgreSQL rejects any text with a NUL in it.
      if (id.includes('\0')) return null;
      const replays = db.selectFrom('replays').select(['json', 'visited_at']);
      const replay = await replays.where('id', '=', id).executeTakeFirst();
      if (replay && replay.visited_at < now - VISIT_STEP_MS) {
        await db.updateTable('replays').set({ visited_at: now }).where('id', '=', id).execute();
      }
      return replay?.json ?? null;
    },

    loadActions: (replayId, seq, most) =>
      db
        .selectFrom('replay_actions')
        .select(['seq', 'json'])
        .where('replay', '=', replayId)
        .where('seq', '>', seq)
        .orderBy('seq')
        .limit(most)
        .execute(),
  };
}
