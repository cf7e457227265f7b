import type { Database as Driver } from 'better-sqlite3';
import type { PackedUpload } from '../packing.ts';
import { STORE_TIME_SQL } from '../queries/time.ts';
import { bytesOf, recordWriter } from './commit-writer.ts';

/** Returns a function that writes an uploaded round in one transaction, and says whether it did. */
export function uploadWriter(driver: Driver): (upload: PackedUpload) => boolean {
  const addReplay = driver.prepare(
    `INSERT INTO replays (id, visited_at, json, packed, player)
     SELECT ?, ${STORE_TIME_SQL}, '', ?, id FROM players WHERE id = ? ON CONFLICT DO NOTHING`,
  );
  const addActions = driver.prepare(
    `INSERT INTO replay_actions (replay, seq, json, packed) VALUES (?, ?, '', ?)`,
  );
  const writeRecord = recordWriter(driver);

  return driver.transaction(({ replayId, head, lists, record }: PackedUpload) => {
    if (addReplay.run(replayId, bytesOf(head), record.playerId).changes === 0) return false;
    lists.forEach((list, nth) => addActions.run(replayId, nth + 1, bytesOf(list)));
    writeRecord(replayId, record);
    return true;
  });
}
