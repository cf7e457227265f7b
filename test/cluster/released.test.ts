import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import pg from 'pg';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { preparePostgres } from '../../apps/server/src/store/postgres/postgres-store.ts';
import { killOnce, operate } from '../support/operator.ts';
import {
  expectWhole,
  firstRelease,
  playOn,
  releasedStores,
  serveAsRecorded,
  storePath,
} from '../surface/released-store.ts';
import { query, startPostgres } from './rig/postgres.ts';
import { findProgram } from './rig/programs.ts';

let postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres?.close());

async function databaseOf(bytes) {
  const url = await postgres.newDatabase();
  await query(url, gunzipSync(bytes).toString());
  return url;
}

test.each(releasedStores('postgres'))('$name opens whole', async ({ bytes, recorded }) => {
  await expectWhole({ DATABASE_URL: await databaseOf(bytes) }, recorded);
});

test.each(releasedStores('postgres'))(
  'the rounds in $name are played to their ends',
  async ({ bytes, recorded }) => {
    const env = { DATABASE_URL: await databaseOf(bytes) };
    await playOn(await serveAsRecorded(env, recorded), recorded);
  },
);

/** Runs the command, and kills it while its transaction is held up in this statement. */
async function killAt(statement, args, DATABASE_URL) {
  const holder = new pg.Client(DATABASE_URL);
  await holder.connect();
  await holder.query(`
    CREATE FUNCTION held() RETURNS trigger LANGUAGE plpgsql
    AS $$ BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END $$;
    CREATE TRIGGER held AFTER ${statement} EXECUTE FUNCTION held();
    SELECT pg_advisory_lock(1)`);
  const isHeld = async () =>
    (await holder.query('SELECT FROM pg_locks WHERE NOT granted')).rowCount > 0;

  await killOnce(isHeld, args, { DATABASE_URL });

  await holder.query('SELECT pg_advisory_unlock(1)');
  await holder.query('DROP FUNCTION held CASCADE');
  await holder.end();
}

test('a node that is killed half-way through the migration loses nothing', async () => {
  const { bytes, recorded } = firstRelease('postgres');
  const url = await databaseOf(bytes);

  await killAt('DELETE ON lines', ['serve'], url);

  expect(await query(url, 'SELECT version FROM sappers_format')).toEqual([{ version: 1 }]);
  await expectWhole({ DATABASE_URL: url }, recorded);
});

test('a restore that is killed half-way leaves nothing, and can be run again', async () => {
  const { name, recorded } = firstRelease('backup');
  const args = ['restore', fileURLToPath(storePath(name))];
  const DATABASE_URL = await postgres.newDatabase();
  await preparePostgres(DATABASE_URL);

  await killAt('INSERT ON records', args, DATABASE_URL);

  expect(await operate(args, { DATABASE_URL })).toMatchObject({ status: 0 });
  await expectWhole({ DATABASE_URL }, recorded);
});

/** Columns, constraints, indexes, storage settings, views and functions. */
function schemaOf(url) {
  const dump = execFileSync(findProgram('pg_dump'), ['--schema-only', '--no-owner', url]);
  return dump.toString().replace(/^(\\|--).*\n/gm, '');
}

test.each(releasedStores('postgres'))(
  'a new database has the schema of $name, once that is migrated',
  async ({ bytes }) => {
    const [released, fresh] = [await databaseOf(bytes), await postgres.newDatabase()];
    await Promise.all([released, fresh].map(preparePostgres));

    expect(schemaOf(fresh)).toContain('fillfactor');
    expect(schemaOf(fresh)).toBe(schemaOf(released));
  },
);
