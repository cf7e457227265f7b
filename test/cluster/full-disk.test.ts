import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { createRoom, fetchReplay } from '@sappers/sdk';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/operator.ts';
import { enter, flag, OK, openServer } from '../support/table.ts';
import { releasedStores } from '../surface/released-store.ts';
import { query, startPostgres } from './rig/postgres.ts';
import { answersOk, freePort, Program } from './rig/programs.ts';
import { ServerProcess } from './rig/server-process.ts';

/** A real file system of 4 MB. Mounting one takes root. */
function smallDisk(context) {
  const folder = scratchFolder();
  const { status } = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=4m', 'tmpfs', folder]);
  if (status !== 0) context.skip('a tmpfs cannot be mounted here');
  onTestFinished(() => execFileSync('umount', [folder]));
  const filler = join(folder, 'filler');
  return {
    folder,
    fill: () => expect(() => writeFileSync(filler, Buffer.alloc(5e6))).toThrow('ENOSPC'),
    free: () => rmSync(filler),
  };
}

/** Unlike `ServerProcess`, it doesn't wait for the server to be ready. */
async function startUnready(DATA_DIR, wrapper = []) {
  const PORT = String(await freePort());
  const [command, ...args] = [...wrapper, process.execPath, 'dist/sappers.js', 'serve'];
  const env = { PATH: process.env.PATH, HOST: '127.0.0.1', PORT, DATA_DIR };
  const program = new Program(command, args, { env });
  onTestFinished(() => program.end('SIGKILL'));
  const url = `http://127.0.0.1:${PORT}/`;
  await program.until('the server runs', () => answersOk(`${url}healthz`));
  return { url, program };
}

async function playRound({ url }) {
  const room = await createRoom(url, { noGuess: false });
  const ada = await enter(room.url);
  await ada.reveal(0);
  await ada.send({ type: 'stop' });
  ada.close();
  return { key: room.id, replay: await fetchReplay(url, ada.view.round.replay) };
}

async function expectReadingOnly({ url }, replay) {
  expect(await answersOk(url)).toBe(true);
  expect(await fetchReplay(url, replay.id)).toEqual(replay);
  expect(await answersOk(`${url}readyz`)).toBe(false);
  await expect(createRoom(url, { noGuess: false })).rejects.toMatchObject({ status: 503 });
}

async function expectPlay({ url }, key) {
  await expect.poll(() => answersOk(`${url}readyz`)).toBe(true);
  expect(await (await enter(`${url}r/${key}`)).send({ type: 'chat', text: 'Hi' })).toEqual(OK);
}

describe.runIf(process.platform === 'linux')('SQLite', () => {
  test.for(['stop', 'kill'])(
    'after a %s, a server starts on a full disk, shows replays, and plays once there is space',
    async (end, context) => {
      const disk = smallDisk(context);
      // By default, a disk this small would count as nearly full from the start.
      const first = await ServerProcess.start({ DATA_DIR: disk.folder, MIN_FREE_BYTES: '0' });
      const { key, replay } = await playRound(first).finally(() => first[end]());
      disk.fill();

      const server = await startUnready(disk.folder);
      await expectReadingOnly(server, replay);
      expect(server.program.output).toContain("DATA_DIR can't be written");

      disk.free();
      await expectPlay(server, key);
    },
  );

  test('an upgrade on a full disk waits for space, and shows replays meanwhile', async (context) => {
    const disk = smallDisk(context);
    const { bytes, recorded } = releasedStores('sqlite')[0];
    writeFileSync(join(disk.folder, 'sappers.sqlite'), gunzipSync(bytes));
    disk.fill();

    const server = await startUnready(disk.folder);
    const finished = recorded.read.replays.find(({ result }) => result.outcome === 'won');
    await expectReadingOnly(server, finished);

    disk.free();
    await expectPlay(server, recorded.playKeys[1]);
  });

  test('a first start waits for a quota to be lifted', async () => {
    const { url, program } = await startUnready(scratchFolder(), ['prlimit', '--fsize=0:']);
    expect([await answersOk(url), await answersOk(`${url}readyz`)]).toEqual([true, false]);

    execFileSync('prlimit', [`--pid=${program.child.pid}`, '--fsize=unlimited:']);

    await expect.poll(() => answersOk(`${url}readyz`)).toBe(true);
    const room = await createRoom(url, { noGuess: false });
    expect(await flag(await enter(room.url), 'A1')).toEqual(OK);
  });
});

test('a node starts on a database that its provider has made read-only for being full', async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.close());
  const server = await openServer({ env: { DATABASE_URL: await postgres.newDatabase() } });
  const { key, replay } = await playRound(server);
  async function setReadOnly(setting) {
    const url = `postgres://sappers@127.0.0.1:${postgres.port}/postgres`;
    await query(url, `ALTER SYSTEM SET default_transaction_read_only = ${setting}`);
    await query(url, 'SELECT pg_reload_conf()');
    await expect
      .poll(() => query(url, 'SHOW transaction_read_only'))
      .toEqual([{ transaction_read_only: setting }]);
  }
  await server.stop();
  await setReadOnly('on');

  await server.start();
  await expectReadingOnly(server, replay);

  await setReadOnly('off');
  await expectPlay(server, key);
});
