import { join } from 'node:path';
import { fetchTallies } from '@sappers/sdk';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { FORMAT } from '../../apps/server/src/store/format.ts';
import { openSqliteStore } from '../../apps/server/src/store/sqlite/sqlite-store.ts';
import { scratchFolder } from '../support/operator.ts';
import {
  folderOf,
  playOn,
  readEverything,
  releasedStores,
  serveReleased,
  tokenOf,
} from './released-store.ts';

const STORES = [...releasedStores('sqlite'), ...releasedStores('backup')];

test.each(STORES)('$name opens whole', async (store) => {
  const { playKeys, read } = store.recorded;
  const server = await serveReleased(store);

  const tallies = await fetchTallies(server.url, tokenOf('ada'));
  const sumOf = (count) => tallies.reduce((sum, tally) => sum + tally[count], 0);
  expect([sumOf('played'), sumOf('won')]).toEqual([read.profile.rounds, read.profile.wins]);
  expect(await readEverything(server, playKeys)).toMatchObject(read);
});

test.each(STORES)('the rounds in $name are played to their ends', async (store) => {
  await playOn(await serveReleased(store), store.recorded);
});

test("the recorded store of today's format has rows in every table", () => {
  const { bytes } = STORES.find(({ name }) => name === `format-${FORMAT}.sqlite.gz`);
  const db = new Sqlite(join(folderOf(bytes), 'sappers.sqlite'));
  const tables = db.prepare(`SELECT name FROM sqlite_schema WHERE type = 'table'`).pluck().all();
  const empty = tables.filter((table) => !db.prepare(`SELECT 1 FROM ${table}`).get());
  db.close();
  expect(tables).toContain('tries');
  expect(empty).toEqual([]);
});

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
    expect(await migratedSchemaIn(scratchFolder())).toEqual(
      await migratedSchemaIn(folderOf(bytes)),
    );
  },
);

test.each(['sqlite', 'postgres', 'backup'])(
  'there is a recorded %s store of every format',
  (kind) => {
    expect(releasedStores(kind)).toHaveLength(FORMAT);
  },
);
