import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { deleteProfile } from '@sappers/sdk';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { openSqliteStore } from '../../apps/server/src/store/sqlite/sqlite-store.ts';
import { scratchFolder } from '../support/operator.ts';
import { seeded } from '../support/seeded.ts';
import { tamper } from '../support/server.ts';
import { firstCommit, line, nextCommit } from '../support/store-contract/fixtures.ts';
import { openRoom, reveal } from '../support/table.ts';
import { releasedStores } from '../surface/released-store.ts';

/** Read by another process, since closing a file here would end this process's locks on it. */
function bytesIn(folder) {
  const files = readdirSync(folder).map((name) => join(folder, name));
  const print =
    'for (const file of process.argv.slice(1)) process.stdout.write(fs.readFileSync(file))';
  const options = { encoding: 'latin1', maxBuffer: Infinity };
  return execFileSync(process.execPath, ['-e', print, ...files], options);
}

const foundIn = (folder, pattern) => [...new Set(bytesIn(folder).match(pattern))].sort();

async function open(folder) {
  const store = await openSqliteStore(folder);
  onTestFinished(() => store.close());
  return store;
}

test("once Ada's deletion is answered, no file has her chat or any name that she had", async () => {
  const {
    server,
    clients: [ada, bob],
  } = await openRoom();
  await ada.send({ type: 'rename', name: 'secret-first' });
  await ada.send({ type: 'chat', text: 'secret-said' });
  await bob.send({ type: 'chat', text: 'secret-of-bob' });
  await ada.send({ type: 'rename', name: 'secret-second' });
  await reveal(ada, 'D3');
  await ada.send({ type: 'stop' });
  await ada.send({ type: 'leave' });
  const secrets = /secret-(first|second|said|of-bob)/g;
  expect(foundIn(server.folder, secrets)).toHaveLength(4);

  await deleteProfile(server.url, ada.token);

  expect(foundIn(server.folder, secrets)).toEqual(['secret-of-bob']);
  await server.stop();
  expect(foundIn(server.folder, secrets)).toEqual(['secret-of-bob']);
});

test('after much chat, nothing is left of lines that were dropped or moved between pages', async () => {
  const folder = scratchFolder();
  const store = await openSqliteStore(folder);
  const random = seeded('chat');
  const ids = Array.from({ length: 200 }, (_, nth) => `player-${nth}`);
  for (const id of ids) await store.queries.identify(id, { id, name: 'N' });
  await store.commit(firstCommit('a'));
  for (let turn = 0; turn < 100; turn++) {
    const addedLines = Array.from({ length: 100 }, (_, nth) => {
      const player = ids[random(ids.length)];
      const text = `said-by-${player}!${'.'.repeat(random(1 + random(500)))}`;
      return { ...line(turn * 100 + nth, player), text };
    });
    const droppedLines = Array.from({ length: 80 }, () => random((turn + 1) * 100));
    await store.commit(nextCommit(turn + 2, { addedLines, droppedLines }));
  }

  for (const id of ids.slice(20)) await store.queries.deletePlayer(id);
  await store.close();

  const staying = ids.slice(0, 20).map((id) => `said-by-${id}!`);
  expect(foundIn(folder, /said-by-player-\d+!/g)).toEqual(staying.sort());
});

test('what format 1 deleted without overwriting it is gone after the upgrade', async () => {
  const folder = scratchFolder();
  const { bytes } = releasedStores('sqlite').find(({ name }) => name.startsWith('format-1.'));
  writeFileSync(join(folder, 'sappers.sqlite'), gunzipSync(bytes));
  tamper(
    { folder },
    `DELETE FROM lines WHERE name = 'Plucky Wren'; DELETE FROM players WHERE name = 'Plucky Wren'`,
  );
  expect(foundIn(folder, /Plucky Wren/g)).toHaveLength(1);

  await open(folder);

  expect(foundIn(folder, /Plucky Wren/g)).toEqual([]);
});

test('a deletion during a backup is answered, and erased once the backup is done', async () => {
  const folder = scratchFolder();
  const store = await open(folder);
  await store.queries.identify('hash', { id: 'ada', name: 'secret' });
  const backup = new Sqlite(join(folder, 'sappers.sqlite'), { readonly: true });
  backup.exec('BEGIN; SELECT * FROM players');

  await store.queries.deletePlayer('ada');
  expect(foundIn(folder, /secret/g)).toHaveLength(1);
  backup.close();

  await expect
    .poll(() => existsSync(join(folder, 'sappers.erase')), { timeout: 20_000 })
    .toBe(false);
  expect(foundIn(folder, /secret/g)).toEqual([]);
});
