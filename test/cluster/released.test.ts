import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { manualClock } from '../support/clock.ts';
import { openServer } from '../support/table.ts';
import { readEverything, releasedStores } from '../surface/released-store.ts';
import { query, startPostgres } from './rig/postgres.ts';

test.each(releasedStores('postgres'))('$name opens whole', async ({ bytes, recorded }) => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.close());
  const DATABASE_URL = await postgres.newDatabase();
  await query(DATABASE_URL, gunzipSync(bytes).toString());

  const server = await openServer({ env: { DATABASE_URL }, clock: manualClock(recorded.now) });

  expect(await readEverything(server, recorded.playKeys)).toMatchObject(recorded.read);
});
