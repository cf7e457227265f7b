import { execFileSync } from 'node:child_process';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { preparePostgres } from '../../apps/server/src/store/postgres/postgres-store.ts';
import { manualClock } from '../support/clock.ts';
import { openServer } from '../support/table.ts';
import { readEverything, releasedStores } from '../surface/released-store.ts';
import { query, startPostgres } from './rig/postgres.ts';
import { findProgram } from './rig/programs.ts';

test.each(releasedStores('postgres'))('$name opens whole', async ({ bytes, recorded }) => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.close());
  const DATABASE_URL = await postgres.newDatabase();
  await query(DATABASE_URL, gunzipSync(bytes).toString());

  const server = await openServer({ env: { DATABASE_URL }, clock: manualClock(recorded.now) });

  expect(await readEverything(server, recorded.playKeys)).toMatchObject(recorded.read);
});

/** Columns, constraints, indexes, storage settings, views and functions. */
function schemaOf(url) {
  const dump = execFileSync(findProgram('pg_dump'), ['--schema-only', '--no-owner', url]);
  return dump.toString().replace(/^(\\|--).*\n/gm, '');
}

test.each(releasedStores('postgres'))(
  'a new database has the schema of $name, once that is migrated',
  async ({ bytes }) => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.close());
    const [released, fresh] = [await postgres.newDatabase(), await postgres.newDatabase()];
    await query(released, gunzipSync(bytes).toString());
    await Promise.all([released, fresh].map(preparePostgres));

    expect(schemaOf(fresh)).toContain('fillfactor');
    expect(schemaOf(fresh)).toBe(schemaOf(released));
  },
);
