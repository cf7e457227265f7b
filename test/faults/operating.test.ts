import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRoom, fetchReplay, fetchRoom } from '@sappers/sdk';
import { expect, test } from 'vitest';
import { AS_OPERATOR, TOKEN } from '../support/operator.ts';
import { tamper } from '../support/server.ts';
import { enter, flag, OK, openRoom, openServer, reveal, turnedAway } from '../support/table.ts';

const DAY = 24 * 60 * 60 * 1000;
const statusOf = async (url, options) => (await fetch(url, options)).status;

test('metrics and admin routes do not exist until they are given a token', async () => {
  const plain = await openServer();
  const guarded = await openServer({ env: { METRICS_TOKEN: TOKEN, ADMIN_TOKEN: `${TOKEN}-too` } });
  expect((await fetch(`${plain.url}metrics`, AS_OPERATOR)).ok).toBe(false);
  expect(await statusOf(`${plain.url}api/admin/rooms`, AS_OPERATOR)).toBe(404);
  expect(await statusOf(`${guarded.url}metrics`)).toBe(401);
  expect(await statusOf(`${guarded.url}api/admin/rooms`, AS_OPERATOR)).toBe(401);
  expect(await statusOf(`${guarded.url}api/admin/rooms/any`, { method: 'DELETE' })).toBe(401);
});

test('metrics count rooms, players, moves, refusals and commits', async () => {
  const {
    server,
    clients: [ada, bob],
  } = await openRoom({ server: { env: { METRICS_TOKEN: TOKEN } } });
  await reveal(ada, 'D3');
  await flag(bob, 'A2');
  await bob.send({ type: 'stop' });
  const text = await (await fetch(`${server.url}metrics`, AS_OPERATOR)).text();
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'sappers_rooms 1',
      'sappers_players 2',
      'sappers_moves_total 2',
      'sappers_refusals_total{code="not-host"} 1',
      expect.stringMatching(/^sappers_commit_seconds_count [1-9]/),
      expect.stringMatching(/^nodejs_eventloop_lag_p99_seconds \d/),
    ]),
  );
});

test('a damaged room fails alone, and the log names it by an id that opens no door', async () => {
  let log = '';
  const options = { env: { LOG_LEVEL: 'trace' }, logTo: { write: (line) => (log += line) } };
  const {
    server,
    room,
    clients: [ada],
  } = await openRoom({ players: 1, server: options });
  await reveal(ada, 'D3');
  const sound = await createRoom(server.url, { noGuess: false });
  await fetch(`${room.url}?from=chat`);
  ada.close();
  await server.stop();
  const damaged = `(SELECT room FROM room_keys WHERE key = '${room.id}')`;
  tamper(server, `UPDATE checkpoints SET json = substr(json, 1, 50) WHERE room = ${damaged}`);
  await server.start();

  expect(await turnedAway(room.url)).toBe('damaged-room');
  expect(await flag(await enter(sound.url), 'A1')).toEqual(OK);
  const { room: id } = JSON.parse(/.*"room damaged".*/.exec(log)[0]);
  expect(await statusOf(`${server.url}api/rooms/${id}`)).toBe(404);
  for (const secret of [room.id, ada.view.keys.watch, ada.token]) expect(log).not.toContain(secret);
});

test('a second server on one folder is refused, and the first goes on', async () => {
  const {
    server,
    clients: [ada],
  } = await openRoom({ players: 1 });
  await expect(openServer({ env: { DATA_DIR: server.folder } })).rejects.toThrow(
    /^DATA_DIR .* another Sappers server is using it\.$/,
  );
  expect(await reveal(ada, 'D3')).toEqual(OK);
  expect(await fetchRoom(server.url, ada.view.keys.play)).toMatchObject({ players: 1 });
});

test('a database from a newer version is refused untouched', async () => {
  const server = await openServer();
  await server.stop();
  tamper(server, 'PRAGMA user_version = 99');
  const before = readFileSync(join(server.folder, 'sappers.sqlite'));
  await expect(server.start()).rejects.toThrow(/^DATA_DIR .* newer version .*format 99/);
  expect(readFileSync(join(server.folder, 'sappers.sqlite')).equals(before)).toBe(true);
});

test('rooms and replays that nobody has visited for RETENTION_DAYS are removed', async () => {
  const env = { RETENTION_DAYS: '30' };
  const {
    server,
    clock,
    room,
    clients: [ada],
  } = await openRoom({ players: 1, server: { env } });
  await reveal(ada, 'D3');
  await ada.send({ type: 'stop' });
  ada.close();
  // More than one batch.
  const makeRoom = () => createRoom(server.url, { noGuess: false });
  const old = [room, ...(await Promise.all(Array.from({ length: 45 }, makeRoom)))];
  await server.restart();
  clock.advance(29 * DAY);
  await server.restart();
  const recent = await makeRoom();
  expect(await fetchRoom(server.url, room.id)).toMatchObject({ id: room.id });

  clock.advance(3 * DAY);
  await server.restart();
  const statuses = () => Promise.all(old.map(({ id }) => statusOf(`${server.url}api/rooms/${id}`)));
  await expect.poll(statuses).toEqual(old.map(() => 404));
  await expect(fetchReplay(server.url, ada.view.round.replay)).rejects.toMatchObject({
    status: 404,
  });
  expect(await fetchRoom(server.url, recent.id)).toMatchObject({ id: recent.id });
});
