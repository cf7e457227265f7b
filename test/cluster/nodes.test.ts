// Any node serves every room, list and replay.
import { once } from 'node:events';
import { connect } from 'node:net';
import { gunzipSync } from 'node:zlib';
import {
  createRoom,
  deleteProfile,
  fetchOwnRooms,
  fetchPublicRooms,
  fetchReplay,
  fetchStandings,
  makeSecret,
  openDaily,
} from '@sappers/sdk';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { operate, scratchFolder, TOKEN } from '../support/operator.ts';
import { dialRaw, enterRaw } from '../support/raw-client.ts';
import { enter, flag, OK, openServer, reveal, rowsOf } from '../support/table.ts';
import { startCluster } from './rig/cluster.ts';
import { query, startPostgres } from './rig/postgres.ts';
import { answersOk } from './rig/programs.ts';

let postgres;
let cluster;
let first, second, third;

beforeAll(async () => {
  postgres = await startPostgres();
  const settings = { ADMIN_TOKEN: TOKEN, MAX_ADDRESS_CONNECTIONS: '8', DRAIN_MS: '1500' };
  cluster = await startCluster(postgres, 3000, settings);
  [first, second, third] = cluster.nodes.map(({ server }) => server);
});

afterAll(async () => {
  await cluster?.close();
  await postgres?.close();
});

const roomOn = ({ url }) => createRoom(url, { noGuess: false });
const through = ({ url }, room) => `${url}r/${room.id}`;
const publicKeys = async ({ url }) => (await fetchPublicRooms(url)).map(({ id }) => id);

test('Ada and Bob meet in one room through two other nodes, and its replay is on all', async () => {
  const room = await roomOn(first);
  const [ada, bob] = [await enter(through(second, room)), await enter(through(third, room))];
  await reveal(ada, 'A1');
  await ada.send({ type: 'stop' });
  const { round } = await bob.until((view) => view.round.phase === 'ended');
  expect(rowsOf(bob)).toEqual(rowsOf(ada));
  expect((await cluster.ownerOf(room.id)).server).toBe(first);
  expect((await fetchReplay(third.url, round.replay)).players).toHaveLength(2);
});

test('with WebSockets blocked, long polling works through a balancer that is not sticky', async () => {
  const polling = { transports: ['polling'] };
  const ada = await enterRaw(through(cluster, await roomOn(first)), polling);
  for (let cell = 0; cell < 9; cell++) {
    expect(await ada.command({ type: 'mark', cell, mark: 'flag' })).toBeUndefined();
  }
  const lost = dialRaw(through(cluster, { id: 'zzzzzzzzzz' }), polling);
  expect(await lost.first('bye')).toMatchObject({ code: 'unknown-room' });
});

test('a long-polling client moves up to a WebSocket through any node', async () => {
  const room = await roomOn(first);
  const ada = await enterRaw(through(second, room), { transports: ['polling', 'websocket'] });
  await expect.poll(() => ada.socket.io.engine.transport.name).toBe('websocket');
  expect(await ada.command({ type: 'mark', cell: 0, mark: 'flag' })).toBeUndefined();
});

test("the owner counts a passed-on connection against its client's address", async () => {
  const link = through(second, await roomOn(first));
  const from = (address) => ({ extraHeaders: { 'x-forwarded-for': address } });
  for (let count = 0; count < 8; count++) await enterRaw(link, from('192.0.2.1'));
  const ninth = await dialRaw(link, from('192.0.2.1')).first('bye');
  expect(ninth.code).toBe('too-many-connections');
  expect((await enterRaw(link, from('192.0.2.2'))).welcome.snapshot.seat).toBe(9);
});

test('a client can pass neither for a node nor for our own page', async () => {
  const { id } = await roomOn(first);
  const handshake = async ({ url }, headers) =>
    (await fetch(`${url}socket.io/?EIO=4&transport=polling&key=${id}`, { headers })).status;
  expect(await handshake(second, { origin: new URL(second.url).origin })).toBe(200);
  expect(await handshake(second, { origin: 'https://elsewhere.example' })).toBe(403);
  const forged = { 'x-sappers-hop': 'a-guess', 'x-sappers-client': '192.0.2.3' };
  expect(await handshake(first, forged)).toBe(403);
});

test('headers that are meant for one hop do not go on to the next', async () => {
  const { id } = await roomOn(first);
  const socket = connect(second.port, '127.0.0.1');
  onTestFinished(() => void socket.destroy());
  const headers = 'Host: localhost\r\nTrailer: x\r\nTE: trailers';
  socket.write(`GET /socket.io/?EIO=4&transport=polling&key=${id} HTTP/1.1\r\n${headers}\r\n\r\n`);
  expect(String(await once(socket, 'data'))).toMatch(/^HTTP\/1.1 200/);
});

test('two nodes with one NODE_ADDRESS say so, and are unready until one has gone', async () => {
  const env = {
    DATABASE_URL: await postgres.newDatabase(),
    NODE_ADDRESS: '127.0.0.1:1',
    HEARTBEAT_MS: '100',
  };
  let log = '';
  const options = { env, logTo: { write: (line) => (log += line) } };
  const twins = [await openServer(options), await openServer(options)];
  const readiness = ({ url }) => answersOk(`${url}readyz`);
  await expect.poll(() => Promise.all(twins.map(readiness))).toEqual([false, false]);
  expect(log).toContain('NODE_ADDRESS');
  await twins[1].stop();
  await expect.poll(() => readiness(twins[0])).toBe(true);
});

test('a node lets go of its rooms once a later version has migrated the database', async () => {
  const DATABASE_URL = await postgres.newDatabase();
  const env = { DATABASE_URL, HEARTBEAT_MS: '100', LEASE_MS: '600000', LOG_LEVEL: 'silent' };
  const server = await openServer({ env });
  const ada = await enter((await roomOn(server)).url);
  await query(DATABASE_URL, 'UPDATE sappers_format SET version = 99');
  await expect.poll(() => ada.status.bye?.code).toBe('unavailable');
  expect(await answersOk(`${server.url}readyz`)).toBe(false);
  expect(await query(DATABASE_URL, 'SELECT id FROM live_nodes')).toEqual([]);
});

test('a player who deletes themselves on one node leaves their room on another', async () => {
  const room = await roomOn(first);
  const [ada, bob] = [await enter(room.url), await enter(room.url)];
  await bob.send({ type: 'chat', text: 'Forget me.' });
  await ada.until(({ lines }) => lines.some(({ text }) => text === 'Forget me.'));
  await deleteProfile(second.url, bob.token);
  const { lines } = await ada.until(({ members }) => members.length === 1);
  expect(lines.map(({ text }) => text)).not.toContain('Forget me.');
});

test('the operator sees which node has a room, and closes it through another', async () => {
  const room = await roomOn(first);
  const ada = await enter(room.url);
  const admin = (...args) =>
    operate(['admin', '--url', third.url, ...args], { ADMIN_TOKEN: TOKEN });
  const rooms = JSON.parse((await admin('rooms', '--json')).stdout);
  const { id, node } = rooms.find(({ key }) => key === room.id);
  expect(node).toBe(first.address);
  expect(await admin('close', id)).toMatchObject({ status: 0 });
  await expect.poll(() => ada.status.bye?.code).toBe('room-closed');
});

test('a daily room that is asked for on all nodes at once is one room', async () => {
  const token = makeSecret();
  const rooms = await Promise.all([first, second, third].map(({ url }) => openDaily(url, token)));
  expect(new Set(rooms.map(({ id }) => id)).size).toBe(1);
  expect((await enter(through(cluster, rooms[0]), { token })).view.seat).toBe(1);
});

test("the public list drops a dead node's rooms", async () => {
  const room = await roomOn(first);
  const ada = await enterRaw(room.url);
  await ada.command({ type: 'setRoom', public: true });
  expect(await publicKeys(second)).toEqual([room.id]);
  await first.kill();
  onTestFinished(() => first.startAgain());
  await expect.poll(() => publicKeys(second)).toEqual([]);
});

test('a stopping node turns unready while it still serves, and then hands its rooms over', async () => {
  const room = await roomOn(third);
  const ada = await enter(through(second, room));
  const stopped = third.stop();
  onTestFinished(() => third.startAgain());
  await expect.poll(async () => (await fetch(`${third.url}readyz`)).status).toBe(503);
  expect((await fetch(`${third.url}healthz`)).status).toBe(200);
  await stopped;
  expect((await cluster.ownerOf(room.id))?.server).not.toBe(third);
  expect(await flag(ada, 'A1')).toEqual(OK);
});

test('a match goes on after its node has stopped, and any node gives its standings', async () => {
  await expect.poll(() => answersOk(`${third.url}readyz`)).toBe(true);
  const room = await createRoom(third.url, {
    mode: 'hunt',
    match: { format: 'series', rounds: 2 },
  });
  const [ada, bob] = [await enter(through(first, room)), await enter(through(second, room))];
  async function bobGivesUp() {
    await ada.send({ type: 'start' });
    await bob.until(({ round }) => round.phase === 'running');
    expect(await bob.send({ type: 'resign' })).toEqual(OK);
    await ada.until(({ round }) => round.phase === 'ended');
  }
  await bobGivesUp();
  await third.stop();
  onTestFinished(() => third.startAgain());
  expect(await bob.send({ type: 'ready', ready: true })).toEqual(OK);
  await bobGivesUp();

  const { matches, winners } = await fetchStandings(first.url, room.id);
  expect(matches).toMatchObject([{ played: 2, ending: { reason: 'decided' } }]);
  expect(winners).toMatchObject([{ id: ada.view.members[0].id, wins: 1 }]);
  expect(await fetchOwnRooms(second.url, bob.token)).toMatchObject([{ id: room.id, players: 2 }]);
});

test('with the database down, a move waits, everybody is told why, and play resumes', async () => {
  const room = await roomOn(first);
  const ada = await enter(room.url);
  await postgres.stop('clean');
  const answer = flag(ada, 'A1');
  try {
    await expect.poll(() => ada.status.bye?.code).toBe('unavailable');
    await expect(roomOn(second)).rejects.toMatchObject({ status: 503, code: 'unavailable' });
    expect((await fetch(`${second.url}readyz`)).status).toBe(503);
  } finally {
    await postgres.start();
  }
  expect(await answer).toEqual(OK);
  for (const { program } of [first, second, third]) expect(program.output).not.toContain(room.id);
});

test('while the database takes no writes, as when its disk is full, a move waits', async () => {
  const ada = await enter((await roomOn(first)).url);
  const setReadOnly = async (value) => {
    await query(cluster.databaseUrl, `ALTER SYSTEM SET default_transaction_read_only = ${value}`);
    await query(cluster.databaseUrl, 'SELECT pg_reload_conf()');
  };
  await setReadOnly('on');
  let answer;
  try {
    await expect.poll(() => answersOk(`${first.url}readyz`)).toBe(false);
    answer = flag(ada, 'A1');
    await expect.poll(() => ada.status.bye?.code).toBe('unavailable');
    await expect(roomOn(second)).rejects.toMatchObject({ status: 503, code: 'unavailable' });
    expect(rowsOf(ada)[0]).toMatch(/^\?/);
  } finally {
    await setReadOnly('off');
  }
  expect(await answer).toEqual(OK);
  for (const server of [first, second, third]) await server.ready();
});

test('a large room goes on elsewhere while its owner is frozen, and stays whole when that wakes', async () => {
  const room = await roomOn(first);
  const ada = await enter(through(second, room));
  const bob = await enter(through(first, room));
  await ada.send({ type: 'next', settings: { width: 300, height: 300, noGuess: false } });
  await flag(ada, 'A1');
  await bob.until(({ round }) => round.id === 2);

  first.program.child.kill('SIGSTOP');
  const late = flag(bob, 'C1');
  const answer = await flag(ada, 'B1').finally(() => first.program.child.kill('SIGCONT'));
  expect([answer, await late]).toEqual([OK, OK]);

  expect((await cluster.ownerOf(room.id)).server).toBe(second);
  expect(rowsOf(await enter(through(third, room)))[0]).toMatch(/^fff\?/);
  expect(rowsOf(bob)[0]).toMatch(/^fff\?/);
  await first.ready();
});

test('a backup carries everything from SQLite to PostgreSQL, and back', async () => {
  const server = await openServer();
  const room = await createRoom(server.url, { width: 30, height: 30, mines: 300, noGuess: false });
  const ada = await enter(room.url);
  await openDaily(server.url, ada.token);
  await ada.send({ type: 'chat', text: `It's "\\" 💣` });
  await reveal(ada, 'D3');
  await ada.send({ type: 'stop' });
  await ada.send({ type: 'next' });
  await flag(ada, 'A2');
  const backUp = async (env) => (await operate(['backup', '-'], env)).bytes;
  const restore = (env, bytes) => operate(['restore', '-'], env, bytes);
  const linesOf = (bytes) => String(gunzipSync(bytes)).trimEnd().split('\n').sort();

  const original = await backUp({ DATA_DIR: server.folder });
  const tables = new Set(linesOf(original).flatMap((line) => JSON.parse(line).table ?? []));
  expect(tables.size).toBe(13);
  const env = { DATABASE_URL: await postgres.newDatabase() };
  expect(await restore(env, original.subarray(0, -9))).toMatchObject({ status: 1 });
  expect(await restore(env, original)).toMatchObject({ status: 0 });
  expect((await restore(env, original)).stderr).toContain('not empty');
  const sqlite = { DATA_DIR: scratchFolder() };
  await restore(sqlite, await backUp(env));
  expect(linesOf(await backUp(sqlite))).toEqual(linesOf(original));

  const moved = await enter(through(await openServer({ env }), room), { token: ada.token });
  expect(rowsOf(moved)).toEqual(rowsOf(ada));
  expect(await flag(moved, 'G2')).toEqual(OK);
});
