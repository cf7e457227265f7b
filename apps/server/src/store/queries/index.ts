import { challengeQueries, type ChallengeQueries } from './challenges.ts';
import { dailyQueries, type DailyQueries } from './dailies.ts';
import type { Database } from './database.ts';
import { playerQueries, type PlayerQueries } from './players.ts';
import { recordQueries, type RecordQueries } from './records.ts';
import { replayQueries, type ReplayQueries } from './replays.ts';
import { retentionQueries, type RetentionQueries } from './retention.ts';
import { roomQueries, type RoomQueries } from './rooms.ts';
import { timeQueries, type TimeQueries } from './time.ts';

/** The part of a store that is the same for both databases. */
export type Queries = PlayerQueries &
  RoomQueries &
  RecordQueries &
  ReplayQueries &
  ChallengeQueries &
  DailyQueries &
  RetentionQueries &
  TimeQueries;

export function queriesOn(database: Database): Queries {
  return {
    ...playerQueries(database),
    ...roomQueries(database),
    ...recordQueries(database),
    ...replayQueries(database),
    ...challengeQueries(database),
    ...dailyQueries(database),
    ...retentionQueries(database),
    ...timeQueries(database),
  };
}
