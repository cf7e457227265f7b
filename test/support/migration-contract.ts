import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { PassThrough, Readable, Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { dumpStore, fillStore } from '../../apps/server/src/store/backup/dump.ts';
import { FORMAT, migrate } from '../../apps/server/src/store/format.ts';
import { MIGRATIONS } from '../../apps/server/src/store/schema.ts';

const RELEASED = readFileSync(new URL('../surface/stores/format-1.backup.gz', import.meta.url));

/** An old table comes to refer to a new one, so the order of their making is wrong for a restore. */
async function addClubs({ run, db, syntax }) {
  await run(`
    CREATE TABLE clubs (id text PRIMARY KEY, founded_at ${syntax.bigint} NOT NULL) ${syntax.table};
    INSERT INTO clubs SELECT 'club of ' || id, visited_at FROM players;
    ALTER TABLE players ADD club text REFERENCES clubs`);
  await db
    .updateTable('players')
    .set((row) => ({ club: row(row.val('club of '), '||', row.ref('id')) }))
    .execute();
}
const FIRST_FORMAT = MIGRATIONS.slice(0, 1);
const NEXT_VERSION = [...MIGRATIONS, addClubs];

function contentsOf(backup) {
  const [{ format }, ...lines] = String(gunzipSync(backup))
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  const rows = lines
    .slice(0, -1)
    .sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
  const rowsOf = (name) => rows.filter(({ table }) => table === name).map(({ row }) => row);
  return { format, rows, rowsOf };
}

/** How any database changes format. `make` gives a new one's settings, and a way to connect. */
export function migrationContract(make) {
  async function newStore() {
    const { config, open } = await make();
    async function use(work) {
      const connection = await open();
      return work(connection).finally(connection.close);
    }
    return {
      config,
      use,
      migrate: (migrations) => use((connection) => migrate(connection, migrations)),
      restore: (backup, migrations) => fillStore(config, Readable.from([backup]), migrations),
      async backUp(migrations) {
        const output = new PassThrough();
        const [backup] = await Promise.all([buffer(output), dumpStore(config, output, migrations)]);
        return backup;
      },
    };
  }

  function expectReleasedWithClubs(backup) {
    const [before, after] = [contentsOf(RELEASED), contentsOf(backup)];
    const players = before.rowsOf('players');
    expect(after.format).toBe(FORMAT + 1);
    expect(after.rowsOf('players')).toMatchObject(
      players.map((row) => ({ ...row, club: `club of ${row.id}` })),
    );
    expect(after.rowsOf('clubs')).toEqual(
      players.map(({ id, visited_at }) => ({ id: `club of ${id}`, founded_at: visited_at })),
    );
    expect(after.rowsOf('challenges')).toMatchObject(
      before.rowsOf('dailies').map(({ day, json }) => ({ id: day, json, settings: null })),
    );
    const dailyRecords = before.rowsOf('records').filter(({ day }) => day !== null);
    expect(after.rowsOf('tries')).toMatchObject(
      dailyRecords.map(({ player, day, replay }) => ({ player, challenge: day, replay })),
    );
    const changed = ['players', 'clubs', 'store_time', 'challenges', 'tries'];
    expect(after.rows.filter(({ table }) => !changed.includes(table))).toMatchObject(
      before.rows.filter(({ table }) => table !== 'players' && table !== 'dailies'),
    );
  }

  /** A store of format 1 as the first release left it, after `change`. */
  async function firstRelease(change = '') {
    const store = await newStore();
    await store.restore(RELEASED, FIRST_FORMAT);
    await store.use(({ run }) => run(`${change}; SELECT 1`));
    return store;
  }

  test('an upgrade from format 1 that stops at its last step leaves that store as it was', async () => {
    const store = await firstRelease();
    const fail = () => Promise.reject(new Error('killed'));
    await expect(store.migrate([...MIGRATIONS, fail])).rejects.toThrow('killed');
    const { format, rows } = contentsOf(await store.backUp());
    expect([format, rows]).toEqual([1, contentsOf(RELEASED).rows]);
  });

  test("the store's time goes on from format 1's latest visit, unless that is in the future", async () => {
    async function timeAfter(latest) {
      const store = await firstRelease(`
        UPDATE players SET visited_at = 1; UPDATE replays SET visited_at = 2;
        UPDATE room_states SET visited_at = ${latest}`);
      await store.migrate();
      return contentsOf(await store.backUp()).rowsOf('store_time')[0].ms;
    }
    expect(await timeAfter(1234)).toBe(1234);
    expect(await timeAfter(2 * Date.now())).toBeLessThanOrEqual(Date.now());
  });

  test("an upgrade drops the lines that format 1 kept of a deleted player, but not a bot's", async () => {
    const store = await firstRelease(`DELETE FROM players WHERE name = 'Lucky Magpie'`);
    await store.migrate();
    const lines = contentsOf(await store.backUp()).rowsOf('lines');
    expect(lines).toEqual(
      contentsOf(RELEASED)
        .rowsOf('lines')
        .filter(({ name }) => name !== 'Lucky Magpie')
        .map((line) => ({ ...line, team: null })),
    );
    expect(lines.map(({ name }) => name)).toContain('Bolt');
  });

  test('a restore replaces the time of a store that a server has merely run on', async () => {
    const [store, copy] = [await firstRelease(), await newStore()];
    await store.migrate();
    const packed = Buffer.from([0, 255, 39, 92]);
    await store.use(({ db }) => db.updateTable('replays').set({ packed }).execute());
    const backup = await store.backUp();
    await copy.migrate();
    await copy.use(({ run }) => run('INSERT INTO store_time VALUES (1, 5)'));

    await copy.restore(backup);

    expect(contentsOf(await copy.backUp()).rows).toEqual(contentsOf(backup).rows);
    const row = await copy.use(({ db }) => db.selectFrom('replays').selectAll().executeTakeFirst());
    expect(row.packed).toEqual(packed);
  });

  test('a new table and a new column are in backups with no more than their migration', async () => {
    const [store, copy] = [await newStore(), await newStore()];
    await store.restore(RELEASED);
    await store.migrate(NEXT_VERSION);
    await copy.restore(await store.backUp(NEXT_VERSION), NEXT_VERSION);
    expectReleasedWithClubs(await copy.backUp(NEXT_VERSION));
  });

  test('an older backup is migrated as it is restored', async () => {
    const store = await newStore();
    await store.restore(RELEASED, NEXT_VERSION);
    expectReleasedWithClubs(await store.backUp(NEXT_VERSION));
  });

  test('an older backup fills an empty store that is past its format, whole or not at all', async () => {
    const store = await newStore();
    await store.migrate(NEXT_VERSION);
    const cutShort = gzipSync(String(gunzipSync(RELEASED)).replace(/.*\n$/, ''));
    await expect(store.restore(cutShort, NEXT_VERSION)).rejects.toThrow('incomplete');
    expect(contentsOf(await store.backUp(NEXT_VERSION)).rows).toEqual([]);

    await store.restore(RELEASED, NEXT_VERSION);
    expectReleasedWithClubs(await store.backUp(NEXT_VERSION));
  });

  test('a newer backup is refused before anything is written', async () => {
    const [newer, store] = [await newStore(), await newStore()];
    await newer.restore(RELEASED, NEXT_VERSION);
    await expect(store.restore(await newer.backUp(NEXT_VERSION))).rejects.toThrow(
      `the backup is from a newer version of Sappers (format ${FORMAT + 1})`,
    );
    expect(await store.use(({ readFormat }) => readFormat())).toBe(0);
  });

  test('neither a migration that stops half-way nor a refused restore changes a store', async () => {
    const store = await newStore();
    await store.restore(RELEASED);
    const before = contentsOf(await store.backUp());
    const fail = () => Promise.reject(new Error('killed'));
    await expect(store.migrate([...NEXT_VERSION, fail])).rejects.toThrow('killed');
    await expect(store.restore(RELEASED, NEXT_VERSION)).rejects.toThrow('not empty');
    const { format, rows } = contentsOf(await store.backUp(NEXT_VERSION));
    expect([format, rows]).toEqual([FORMAT, before.rows]);

    await store.migrate(NEXT_VERSION);
    expectReleasedWithClubs(await store.backUp(NEXT_VERSION));
  });

  test('a backup with a table or a column that its format lacks is refused', async () => {
    const store = await newStore();
    for (const [name, wrong] of [
      ['"token_hash"', '"token"'],
      ['"dailies"', '"nodes"'],
    ]) {
      const backup = gzipSync(String(gunzipSync(RELEASED)).replace(name, wrong));
      await expect(store.restore(backup)).rejects.toThrow('the backup is damaged');
    }
    expect(contentsOf(await store.backUp()).rows).toEqual([]);
  });

  test("a backup whose output fails in the middle of a table gives the output's error", async () => {
    const store = await newStore();
    await store.migrate();
    const rows = Array.from({ length: 500 }, (_, day) => ({
      id: String(day),
      json: randomBytes(4000).toString('hex'),
    }));
    await store.use(({ db }) => db.insertInto('challenges').values(rows).execute());
    const full = new Writable({ write: (_chunk, _encoding, done) => done(new Error('disk full')) });
    await expect(dumpStore(store.config, full)).rejects.toThrow('disk full');
  });

  test("another program's table is neither backed up nor in the way of a restore", async () => {
    const store = await newStore();
    await store.use(({ run }) =>
      run('CREATE TABLE theirs (n integer); INSERT INTO theirs VALUES (1)'),
    );
    await store.restore(RELEASED);
    expect(contentsOf(await store.backUp()).rowsOf('theirs')).toEqual([]);
  });
}
