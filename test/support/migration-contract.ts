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
    expect(after.rows.filter(({ table }) => !['players', 'clubs'].includes(table))).toMatchObject(
      before.rows.filter(({ table }) => table !== 'players'),
    );
  }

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
      day: String(day),
      json: randomBytes(4000).toString('hex'),
    }));
    await store.use(({ db }) => db.insertInto('dailies').values(rows).execute());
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
