import { VISIT_STEP_MS, type Store } from '../store.ts';
import type { Database } from './database.ts';

export function replayQueries({ db }: Database): Pick<Store, 'loadReplay' | 'loadActions'> {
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
