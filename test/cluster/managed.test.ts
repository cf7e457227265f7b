// PostgreSQL as providers set it up.
import { execFileSync } from 'node:child_process';
import { chownSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createRoom, deleteProfile } from '@sappers/sdk';
import { expect, onTestFinished, test } from 'vitest';
import { enter, flag, OK, openServer } from '../support/table.ts';
import { query, startPostgres } from './rig/postgres.ts';

async function openPostgres(...settings) {
  const postgres = await startPostgres(...settings);
  onTestFinished(() => postgres.close());
  return { postgres, url: await postgres.newDatabase() };
}

test.each([
  ['a move', (ada) => flag(ada, 'A1'), 'SELECT count(*) > 0 AS kept FROM log'],
  [
    'a deletion',
    (ada, server) => deleteProfile(server.url, ada.token),
    'SELECT count(*) = 0 AS kept FROM players',
  ],
])('with synchronous_commit off, %s that was answered outlasts a crash', async (_, act, check) => {
  // Left to itself, this database would write its log only every ten seconds.
  const { postgres, url } = await openPostgres('synchronous_commit=off', 'wal_writer_delay=10s');
  const server = await openServer({ env: { DATABASE_URL: url, LOG_LEVEL: 'silent' } });
  const ada = await enter((await createRoom(server.url, { noGuess: false })).url);
  await query(url, 'CHECKPOINT');

  await act(ada, server);
  ada.close();
  await postgres.stop('crash');
  await postgres.start();

  expect(await query(url, check)).toEqual([{ kept: true }]);
});

test("sslmode=require takes a private authority's certificate, and verify-full has to be given it", async () => {
  const { postgres, url } = await openPostgres();
  const [certificate, key] = ['crt', 'key'].map((type) => join(postgres.folder, `server.${type}`));
  const request = 'req -x509 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost';
  const files = ['-out', certificate, '-keyout', key];
  execFileSync('openssl', [...request.split(' '), ...files], { stdio: 'ignore' });
  const { uid, gid } = statSync(postgres.folder);
  chownSync(key, uid, gid);
  await query(url, 'ALTER SYSTEM SET ssl = on');
  await postgres.stop('clean');
  await postgres.start();
  const open = (options) =>
    openServer({ env: { DATABASE_URL: `${url.replace('127.0.0.1', 'localhost')}?${options}` } });

  for (const options of ['sslmode=require', `sslmode=verify-full&sslrootcert=${certificate}`]) {
    const room = await createRoom((await open(options)).url, { noGuess: false });
    expect(await flag(await enter(room.url), 'A1')).toEqual(OK);
  }
  await expect(open('sslmode=verify-full')).rejects.toThrow(/^DATABASE_URL .*self-signed/);
});

test('a database that cannot hold every name is refused at the start, untouched', async () => {
  const { url } = await openPostgres();
  await query(url, `CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0`);
  const DATABASE_URL = new URL('latin', url).href;

  await expect(openServer({ env: { DATABASE_URL } })).rejects.toThrow(
    /^DATABASE_URL .*LATIN1.*UTF8/,
  );

  expect(await query(DATABASE_URL, `SELECT FROM pg_tables WHERE schemaname = 'public'`)).toEqual(
    [],
  );
});
