import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { createRoom, fetchProfile } from '@sappers/sdk';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runBackup, runRestore } from '../../apps/cli/src/operator/backup.ts';
import { Failure } from '../../apps/cli/src/output/failure.ts';
import { operate, scratchFolder, TOKEN } from '../support/operator.ts';
import { enter, flag, openRoom, openServer, reveal, rowsOf, turnedAway } from '../support/table.ts';

/** What a command fails with, run in this process: starting one that loads the server is slow. */
async function failureOf(command, { DATA_DIR }) {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('DATA_DIR', DATA_DIR).stubEnv('DATABASE_URL', undefined);
  const error = await command().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Failure);
  return error.message;
}

test('a backup that is taken while serving brings back the room, the round and the player', async () => {
  const {
    server,
    room,
    clients: [ada],
  } = await openRoom({ players: 1 });
  await ada.send({ type: 'rename', name: 'Ada' });
  await reveal(ada, 'D3');
  await flag(ada, 'A2');
  const file = join(scratchFolder(), 'backup.gz');
  expect(await operate(['backup', file], { DATA_DIR: server.folder })).toMatchObject({ status: 0 });
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o077).toBe(0);
  const asBackedUp = rowsOf(ada);
  await flag(ada, 'G2');

  const env = { DATA_DIR: scratchFolder() };
  expect(await operate(['restore', '-'], env, readFileSync(file))).toMatchObject({ status: 0 });
  const { url } = await openServer({ env });
  expect(rowsOf(await enter(`${url}r/${room.id}`, { token: ada.token }))).toEqual(asBackedUp);
  expect(await fetchProfile(url, ada.token)).toMatchObject({ name: 'Ada' });
});

test('a backup that is cut short, or is none, is refused and leaves the store empty', async () => {
  const { server } = await openRoom();
  const { bytes } = await operate(['backup', '-'], { DATA_DIR: server.folder });
  const text = String(gunzipSync(bytes));
  const env = { DATA_DIR: scratchFolder() };
  expect(await operate(['restore', '-'], env, bytes.subarray(0, -20))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: .*not a whole Sappers backup.*\n$/),
  });
  const file = join(scratchFolder(), 'backup.gz');
  const refusalOf = (input) => {
    writeFileSync(file, input);
    return failureOf(() => runRestore(file), env);
  };
  const cases = [
    [gzipSync(text.replace(/.*"room_keys".*\n/, '')), 'incomplete'],
    [gzipSync(text.replace(/"format":\d+/, '"format":99')), 'newer version .*format 99'],
    [gzipSync('hello\n'), 'not a Sappers backup'],
  ];
  for (const [input, complaint] of cases) {
    expect(await refusalOf(input)).toMatch(new RegExp(`^.*${complaint}.*$`));
  }
  expect(await operate(['restore', '-'], env, bytes)).toMatchObject({ status: 0 });
  expect(await refusalOf(bytes)).toContain('not empty');
});

test('a backup replaces no file unasked, and leaves none when it fails', async () => {
  const folder = scratchFolder();
  const file = join(folder, 'backup.gz');
  writeFileSync(file, 'precious');
  const env = { DATA_DIR: join(folder, 'mistyped') };
  expect((await operate(['backup', file], env)).stderr).toContain('--force');
  expect((await operate(['backup', file, '--force'], env)).stderr).toContain('no Sappers database');
  expect(readdirSync(folder)).toEqual(['backup.gz']);
  expect(readFileSync(file, 'utf8')).toBe('precious');
  expect(existsSync(env.DATA_DIR)).toBe(false);
});

test('a file that is out of reach is blamed, and not the store', async () => {
  const file = join(scratchFolder(), 'missing', 'backup.gz');
  const env = { DATA_DIR: scratchFolder() };
  const cause = `${file}: no such file or directory.`;
  expect(await failureOf(() => runBackup(file, false), env)).toBe(`Can't write ${cause}`);
  expect(await failureOf(() => runRestore(file), env)).toBe(`Can't read ${cause}`);
});

test('the operator lists rooms, and closes one by its link', async () => {
  const env = { ADMIN_TOKEN: TOKEN };
  const { server, room, clients } = await openRoom({ server: { env } });
  const admin = (...args) => operate(['admin', ...args, '--url', server.url], env);
  await clients[0].send({ type: 'setRoom', title: 'Rude words' });
  const empty = await createRoom(server.url, { mode: 'race' });

  const [, ...rows] = (await admin('rooms')).stdout.trimEnd().split('\n');
  expect(rows).toEqual([
    expect.stringMatching(`^\\w{16} +${room.id} +2 .* coop 7x5/4 .* Rude words$`),
  ]);

  expect((await admin('close', room.url)).stdout).toBe(`Closed room ${rows[0].slice(0, 16)}\n`);
  await expect.poll(() => clients[1].status.bye?.code).toBe('room-closed');
  expect(await turnedAway(room.url)).toBe('unknown-room');
  expect(JSON.parse((await admin('rooms', '--all', '--json')).stdout)).toMatchObject([
    { key: empty.id },
  ]);
  expect(await admin('close', room.id)).toMatchObject({
    status: 1,
    stderr: 'error: There is no such room.\n',
  });
});

test('the admin command says when its token is wrong, or the server has none', async () => {
  const guarded = await openServer({ env: { ADMIN_TOKEN: TOKEN } });
  const plain = await openServer();
  const complaint = async ({ url }) =>
    (await operate(['admin', 'rooms', '--url', url], { ADMIN_TOKEN: 'a-guess' })).stderr;
  expect(await complaint(guarded)).toBe("error: That is not this server's ADMIN_TOKEN.\n");
  expect(await complaint(plain)).toBe('error: That server was started without ADMIN_TOKEN.\n');
});

test('the admin command says when another program answers', async () => {
  const other = createServer((_, response) => response.end('{}')).listen(0, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  const env = { ADMIN_TOKEN: TOKEN, PORT: String(other.address().port) };
  expect((await operate(['admin', 'rooms'], env)).stderr).toMatch(/^error: .* not Sappers'\.\n$/);
});
