// A part of the second migration. Its triggers are made from these constants, so never change them.
import type { Connection } from './connection.ts';
import { addTrigger } from './triggers.ts';

/** The tries that have no place are counted under this time. */
export const NO_PLACE = -1;

/** Counts are kept by the second, and from 100 s by ten seconds. All from 1,000 s share one. */
export const roundedTimeSql = (ms: string): string =>
  `CASE WHEN ${ms} IS NULL THEN ${NO_PLACE} WHEN ${ms} < 100000 THEN ${ms} / 1000 * 1000
     WHEN ${ms} < 1000000 THEN ${ms} / 10000 * 10000 ELSE 1000000 END`;

/** Triggers keep it, on a restore too, so a backup leaves it out. */
export const COUNTS_TABLE = 'try_counts';

/** The daily boards become challenges, and the first release's records of them become tries. */
export async function addChallengeTables(connection: Connection): Promise<void> {
  const { run, syntax } = connection;
  const { bigint, keyedTable } = syntax;
  await run(`
    ALTER TABLE dailies RENAME TO challenges;
    ALTER TABLE challenges RENAME COLUMN day TO id;
    ALTER TABLE challenges ADD settings text;
    CREATE INDEX challenges_visited ON challenges (visited_at);

    CREATE TABLE tries (
      player text NOT NULL REFERENCES players ON DELETE CASCADE,
      challenge text NOT NULL,
      replay text NOT NULL,
      time_ms ${bigint},
      late integer NOT NULL,
      PRIMARY KEY (player, challenge)
    ) ${keyedTable};
    CREATE INDEX tries_time ON tries (challenge, time_ms);

    CREATE TABLE try_counts (
      challenge text NOT NULL,
      time_ms ${bigint} NOT NULL,
      tries integer NOT NULL,
      PRIMARY KEY (challenge, time_ms)
    ) ${keyedTable};`);

  // The first release let a player into a friend's room for a second try. The first one stands.
  // They are counted in one step, since PostgreSQL slows with each update of a row in a transaction.
  await run(`
    INSERT INTO tries (player, challenge, replay, time_ms, late)
    SELECT player, day, replay, CASE WHEN won = 1 THEN time_ms END, 0 FROM records
    WHERE day IS NOT NULL ORDER BY ended_at ON CONFLICT DO NOTHING;

    INSERT INTO try_counts (challenge, time_ms, tries)
    SELECT challenge, ${roundedTimeSql('time_ms')}, count(*) FROM tries GROUP BY 1, 2`);

  await addTrigger(
    connection,
    'tries_insert',
    'AFTER INSERT ON tries FOR EACH ROW WHEN (NEW.late = 0)',
    `INSERT INTO try_counts (challenge, time_ms, tries)
     VALUES (NEW.challenge, ${roundedTimeSql('NEW.time_ms')}, 1)
     ON CONFLICT (challenge, time_ms) DO UPDATE SET tries = try_counts.tries + 1`,
  );
  const oldCount = `challenge = OLD.challenge AND time_ms = ${roundedTimeSql('OLD.time_ms')}`;
  await addTrigger(
    connection,
    'tries_delete',
    'AFTER DELETE ON tries FOR EACH ROW WHEN (OLD.late = 0)',
    `UPDATE try_counts SET tries = tries - 1 WHERE ${oldCount};
     DELETE FROM try_counts WHERE ${oldCount} AND tries = 0`,
  );
}
