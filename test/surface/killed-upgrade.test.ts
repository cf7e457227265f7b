// On SQLite. `test/cluster/released.test.ts` does the same on PostgreSQL.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { openSqliteStore } from '../../apps/server/src/store/sqlite/sqlite-store.ts';
import { killOnce, operate, scratchFolder } from '../support/operator.ts';
import { tamper } from '../support/server.ts';
import { expectWhole, firstRelease, folderOf, storePath } from './released-store.ts';

/** More than SQLite's cache holds, so the unfinished transaction reaches the disk. */
const FILLER_BYTES = 12_000_000;

/** Runs the command, and kills it while its transaction is held up after this statement. */
async function killAt(statement, args, folder) {
  tamper(
    { folder },
    `CREATE TABLE filler (bytes blob);
     CREATE TRIGGER held AFTER ${statement} BEGIN
       INSERT INTO filler VALUES (randomblob(${FILLER_BYTES}));
       SELECT count(*) FROM (WITH endless AS (SELECT 1 UNION ALL SELECT 1 FROM endless) SELECT * FROM endless);
     END`,
  );
  const log = join(folder, 'sappers.sqlite-wal');
  const isHeld = () => statSync(log, { throwIfNoEntry: false })?.size > FILLER_BYTES / 2;

  await killOnce(isHeld, args, { DATA_DIR: folder });

  tamper({ folder }, 'DROP TRIGGER held; DROP TABLE filler');
}

test('a server that is killed half-way through the migration loses nothing', async () => {
  const { bytes, recorded } = firstRelease('sqlite');
  const folder = folderOf(bytes);

  await killAt('UPDATE ON dailies', ['serve'], folder);

  const db = new Sqlite(join(folder, 'sappers.sqlite'));
  const format = db.pragma('user_version', { simple: true });
  db.close();
  expect(format).toBe(1);
  await expectWhole({ DATA_DIR: folder }, recorded);
});

test('a restore that is killed half-way leaves nothing, and can be run again', async () => {
  const { name, recorded } = firstRelease('backup');
  const args = ['restore', fileURLToPath(storePath(name))];
  const DATA_DIR = scratchFolder();
  await (await openSqliteStore(DATA_DIR)).close();

  await killAt('INSERT ON records', args, DATA_DIR);

  expect(await operate(args, { DATA_DIR })).toMatchObject({ status: 0 });
  await expectWhole({ DATA_DIR }, recorded);
});
