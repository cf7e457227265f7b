// A server on whose daily board a great many have played.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fetchDaily, joinRoom, makeSecret, openDaily } from '@sappers/sdk';
import { hashOf } from '../../apps/server/src/secrets.ts';
import type { Connection } from '../../apps/server/src/store/connection.ts';
import { connect } from '../../apps/server/src/store/postgres/connection.ts';
import { openForWriting } from '../../apps/server/src/store/sqlite/connection.ts';
import { ServerProcess, type Settings } from '../../test/cluster/rig/server-process.ts';

const ASKERS = 50;

export interface BusyDay {
  readonly url: string;
  readonly day: string;
  readonly tries: number;
  /** Of some of its players, with times from all over the range. */
  readonly tokens: readonly string[];
  close(): Promise<void>;
}

/** Without a `databaseUrl`, it is on SQLite. */
export async function openBusyDay(tries: number, databaseUrl: string | null): Promise<BusyDay> {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'sappers-'));
  const store: Settings = databaseUrl === null ? { DATA_DIR } : { DATABASE_URL: databaseUrl };
  const server = await ServerProcess.start({ ...store, LOG_LEVEL: 'warn' });
  const close = async (): Promise<void> => {
    await server.kill();
    rmSync(DATA_DIR, { recursive: true });
  };
  try {
    const day = await playOneTry(server.url);
    await server.kill();
    const connection = databaseUrl === null ? openForWriting(DATA_DIR) : await connect(databaseUrl);
    const tokens = await copyTry(connection, tries - 1);
    await connection.close();
    await server.startAgain();
    return { url: server.url, day, tries, tokens, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Gives its day. */
async function playOneTry(url: string): Promise<string> {
  const token = makeSecret();
  const { day } = await fetchDaily(url, token);
  const client = joinRoom((await openDaily(url, token, { day })).url, { token });
  await client.until(({ round }) => round.phase === 'running');
  await client.reveal(0);
  await client.send({ type: 'resign' });
  client.close();
  return day;
}

/** Each copy has a player and a record of its own, and a time from 30 s to 6 min, mostly short. */
async function copyTry({ db, kind, run }: Connection, copies: number): Promise<string[]> {
  const numbers = `WITH RECURSIVE numbers (n) AS
    (SELECT CAST(1 AS bigint) UNION ALL SELECT n + 1 FROM numbers WHERE n < ${copies})`;
  const time = '30000 + (n * 7919 % 10007) * (n * 104729 % 101) / 3';
  await run(`
    ${numbers} INSERT INTO players (id, token_hash, name, visited_at)
    SELECT 'p' || n, 'p' || n, name, visited_at FROM numbers, players;
    ${numbers} INSERT INTO records (player, replay, ended_at, won, time_ms, day, json, packed)
    SELECT 'p' || n, replay, ended_at, 1, ${time}, day, json, packed FROM numbers, records;
    ${numbers} INSERT INTO tries (player, challenge, replay, time_ms, late)
    SELECT 'p' || n, challenge, replay, ${time}, 0 FROM numbers, tries`);
  // What autovacuum would have done in the course of the day.
  if (kind === 'postgres') await run('VACUUM ANALYZE');

  const tokens = Array.from({ length: ASKERS }, makeSecret);
  for (const [nth, token] of tokens.entries()) {
    const player = db.updateTable('players').where('id', '=', `p${nth + 1}`);
    await player.set({ token_hash: hashOf(token) }).execute();
  }
  return tokens;
}
