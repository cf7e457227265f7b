import type { Store } from '../store.ts';
import { dailyQueries } from './dailies.ts';
import type { Database } from './database.ts';
import { playerQueries } from './players.ts';
import { replayQueries } from './replays.ts';
import { retentionQueries } from './retention.ts';
import { roomQueries } from './rooms.ts';

/** The part of a store that is the same for both databases. */
export type Queries = Omit<Store, 'commit' | 'releaseRoom' | 'holdsLease' | 'ping' | 'close'>;

export function queriesOn(database: Database): Queries {
  return {
    ...playerQueries(database),
    ...roomQueries(database),
    ...replayQueries(database),
    ...dailyQueries(database),
    ...retentionQueries(database),
  };
}
