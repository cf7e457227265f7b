import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gunzipSync } from 'node:zlib';
import { fetchTallies } from '@sappers/sdk';
import { parseConfig, restore } from '@sappers/server';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { FORMAT } from '../../apps/server/src/store/format.ts';
import { openSqliteStore } from '../../apps/server/src/store/sqlite/sqlite-store.ts';
import { manualClock } from '../support/clock.ts';
import { scratchFolder } from '../support/operator.ts';
import { openServer } from '../support/table.ts';
import { readEverything, releasedStores, tokenOf } from './released-store.ts';

async function expectWhole({ playKeys, now, read }, fill) {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'sappers-'));
  onTestFinished(() => rmSync(DATA_DIR, { recursive: true }));
  await fill(DATA_DIR);
  const server = await openServer({ env: { DATA_DIR }, clock: manualClock(now) });
  const tallies = await fetchTallies(server.url, tokenOf('ada'));
  const sumOf = (count) => tallies.reduce((sum, tally) => sum + tally[count], 0);
  expect([sumOf('played'), sumOf('won')]).toEqual([read.profile.rounds, read.profile.wins]);
  expect(await readEverything(server, playKeys)).toMatchObject(read);
}

test.each(releasedStores('sqlite'))('$name opens whole', ({ bytes, recorded }) =>
  expectWhole(recorded, (folder) =>
    writeFileSync(join(folder, 'sappers.sqlite'), gunzipSync(bytes)),
  ),
);

test.each(releasedStores('backup'))('$name is restored whole', ({ bytes, recorded }) =>
  expectWhole(recorded, (DATA_DIR) => restore(parseConfig({ DATA_DIR }), Readable.from([bytes]))),
);

/** The statement that made each table and index, without its comments, spacing and case. */
async function migratedSchemaIn(folder) {
  await (await openSqliteStore(folder)).close();
  const db = new Sqlite(join(folder, 'sappers.sqlite'));
  const entries = db.prepare('SELECT name, sql FROM sqlite_schema ORDER BY name').all();
  db.close();
  return entries.map(({ name, sql }) => [name, sql?.replace(/(--.*|\s)+/g, ' ').toLowerCase()]);
}

test.each(releasedStores('sqlite'))(
  'a new database has the schema of $name, once that is migrated',
  async ({ bytes }) => {
    const released = scratchFolder();
    writeFileSync(join(released, 'sappers.sqlite'), gunzipSync(bytes));
    expect(await migratedSchemaIn(scratchFolder())).toEqual(await migratedSchemaIn(released));
  },
);

test.each(['sqlite', 'postgres', 'backup'])(
  'there is a recorded %s store of every format',
  (kind) => {
    expect(releasedStores(kind)).toHaveLength(FORMAT);
  },
);
