import pg from 'pg';
import { preparePostgres } from '../../apps/server/src/store/postgres/postgres-store.ts';
import { percentile, rounded } from '../report.ts';

const ROOMS = 500;
const AT = Date.now();
/** What a room logs for one move. */
const LOG = JSON.stringify({
  actions: [{ type: 'move', at: AT, seat: 1, move: { type: 'reveal', cell: 123 } }],
  counts: [[1, 'x'.repeat(32), 123, null]],
});

/** What a move costs the database, on one connection, in the large groups of a busy node. */
export async function measureCommits(url: string, groups: number): Promise<void> {
  await preparePostgres(url);
  const client = new pg.Client(url);
  await client.connect();
  const walBytes = async (): Promise<number> => {
    const sql = `SELECT (pg_current_wal_lsn() - '0/0')::float8 AS bytes`;
    return (await client.query<{ bytes: number }>(sql)).rows[0]?.bytes ?? NaN;
  };

  const walBefore = await walBytes();
  const times: number[] = [];
  for (let seq = 1; seq <= groups; seq++) {
    const commits = Array.from({ length: ROOMS }, (_, room) => {
      return { roomId: String(room).padStart(16, '0'), epoch: 1, seq, at: AT, log: LOG };
    });
    const json = JSON.stringify(commits);
    const sentAt = performance.now();
    await client.query(`SELECT sappers_commit_2('node', $1)`, [json]);
    times.push(performance.now() - sentAt);
  }
  const wal = ((await walBytes()) - walBefore) / groups / ROOMS;
  await client.end();

  const micros = (percentile(times, 0.5) * 1000) / ROOMS;
  console.log(
    `A commit in a group of ${ROOMS}: ${rounded(micros)} µs, ${rounded(wal)} bytes of WAL.`,
  );
}
