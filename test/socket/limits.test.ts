// Every limit, just under it and past it. Where the default would be slow to reach, it is lowered.
import { createRoom, joinRoom, makeSecret } from '@sappers/sdk';
import { expect, onTestFinished, test } from 'vitest';
import { dialRaw, enterRaw } from '../support/raw-client.ts';
import {
  caughtUp,
  enter,
  inPhase,
  OK,
  openRoom,
  openServer,
  refused,
  reveal,
  rowsOf,
} from '../support/table.ts';

const roomWith = (env, settings) => openRoom({ players: 1, server: { env }, ...settings });

test('a board may be from 2×2 to 1,000×1,000, and its mines are trimmed to 90%', async () => {
  const { url } = await openServer();
  const guessing = (size) => createRoom(url, { noGuess: false, ...size });

  expect((await guessing({ width: 2, height: 2, mines: 4 })).settings.mines).toBe(3);
  const largest = await guessing({ width: 1000, height: 1000, mines: 900_001 });
  expect(largest).toMatchObject({ minesAsked: 900_001, settings: { mines: 900_000 } });
  await expect(guessing({ width: 1 })).rejects.toThrow(/width/);
  await expect(guessing({ height: 1001 })).rejects.toThrow(/height can be 1000/);
});

test('a socket message past 4 KB gets a typed error, and only one past 64 KB closes the transport', async () => {
  const { room } = await roomWith();
  const client = await enterRaw(room.url);
  const hint = { n: 1, round: 1, type: 'hint', padding: '' };
  const ofSize = (bytes) => ({
    type: 'hint',
    padding: 'x'.repeat(bytes - JSON.stringify(hint).length),
  });

  expect(await client.command(ofSize(4096))).toBeUndefined();
  expect(await client.command(ofSize(4097))).toMatchObject({ code: 'too-large' });
  expect(await client.command(ofSize(65_000))).toMatchObject({ code: 'too-large' });
  client.socket.emit('command', ofSize(66_000));
  await expect.poll(() => client.socket.connected).toBe(false);
});

test('a request body may have 4 MB', async () => {
  const { app } = await openServer();
  const post = (bytes) =>
    app.inject({
      method: 'POST',
      url: '/api/rooms',
      headers: { 'content-type': 'application/json' },
      payload: '{"noGuess":false}'.padEnd(bytes),
    });

  expect((await post(4 * 2 ** 20)).statusCode).toBe(201);
  expect((await post(4 * 2 ** 20 + 1)).json()).toMatchObject({ code: 'too-large' });
});

test('a burst of 120 commands is taken, and those past the budget keep their counters', async () => {
  const { room } = await roomWith({ MAX_COMMAND_RATE: '1' });
  const client = await enterRaw(room.url);

  for (let n = 1; n <= 200; n++)
    client.socket.emit('command', { n, round: 1, type: 'chord', cell: 0, flags: [] });

  const problem = await client.first('problem');
  expect(problem.code).toBe('rate-limited');
  expect(problem.n).toBeGreaterThan(120);
  await client.hear(({ ack }) => ack === problem.n - 1);
});

test('the sdk sends again what the rate limit turned away, in order', async () => {
  const [ada] = (await roomWith({ MAX_COMMAND_BURST: '5' })).clients;
  const marks = Array.from({ length: 30 }, (_, n) =>
    ada.mark(n % 3, n < 27 ? ['flag', 'none'][n % 2] : 'question'),
  );

  expect(await Promise.all(marks)).toEqual(Array(30).fill(OK));
  await reveal(ada, 'A5');
  await ada.send({ type: 'stop' });

  expect(rowsOf(ada)[0]).toBe('qqq????');
  expect(ada.view.round.result.standings[0].marks).toBe(30);
});

test('one address may hold its number of connections, and waits for a place past that', async () => {
  const { room, clients } = await roomWith({ MAX_ADDRESS_CONNECTIONS: '3' }, { players: 3 });

  const bye = await dialRaw(room.url).first('bye');
  expect(bye).toMatchObject({ code: 'too-many-connections', retry: true });
  const patient = joinRoom(room.url);
  onTestFinished(() => patient.close());
  clients[2].close();

  await patient.until();
});

test('one address may make 500 rooms a minute, one for each pupil of a school, and a forged header buys no more', async () => {
  const { app } = await openServer();
  const post = (from, headers) =>
    app.inject({
      method: 'POST',
      url: '/api/rooms',
      remoteAddress: from,
      headers,
      body: { mode: 'race' },
    });

  const made = await Promise.all(Array.from({ length: 500 }, (_, n) => post(`2001:db8::${n + 1}`)));
  expect(made.map(({ statusCode }) => statusCode)).toEqual(Array(500).fill(201));

  const late = await post('2001:db8::ffff', { 'x-forwarded-for': '192.0.2.7' });
  expect([late.statusCode, late.json().code]).toEqual([429, 'rate-limited']);
  expect((await post('192.0.2.7')).statusCode).toBe(201);
});

test.each([{ MAX_NODE_ROOMS: '2' }, { MAX_NODE_CELLS: '70' }])(
  'past %j new rooms get "server full", running ones go on, and idle ones make way',
  async (env) => {
    const { server, clock, clients } = await roomWith(env);
    const another = () => createRoom(server.url, { width: 7, height: 5, mines: 4, noGuess: false });
    await another();

    await expect(another()).rejects.toMatchObject({ status: 503, code: 'server-full' });
    expect(await reveal(clients[0], 'D3')).toEqual(OK);
    clock.advance(30_000);
    await caughtUp(clients[0]);

    await expect(another()).resolves.toMatchObject({ role: 'play' });
  },
);

test('a client that stops reading is cut off, and the others play on', async () => {
  const server = await openServer({ env: { MAX_UNREAD_BYTES: '20000' } });
  const room = await createRoom(server.url, {
    width: 300,
    height: 300,
    mines: 9000,
    noGuess: false,
  });
  const ada = await enter(room.url);
  // With polling, unread output stays in the server, not in the system's socket buffers.
  const sleeper = await enterRaw(room.url, { transports: ['polling'] });
  sleeper.socket.io.engine.transport._poll = () => undefined;
  const isThere = () => ada.view.members[1].online;

  await ada.until(({ members }) => members.length === 2);
  for (let round = 0; round < 30 && isThere(); round++) {
    for (let cell = 0; cell < 90_000 && ada.view.round.phase === 'running'; cell += 9001)
      await ada.reveal(cell);
    await ada.send({ type: 'stop' });
    await inPhase(ada, 'ended');
    await ada.send({ type: 'next' });
    server.clock.advance(1000);
  }

  expect(isThere()).toBe(false);
});

test('an address gets eight of the largest boards at once, in any rooms, then one every 20 s', async () => {
  const { url, clock } = await openServer({ env: { TRUST_PROXY: 'true' } });
  const largest = { width: 1000, height: 1000, noGuess: false };
  const ada = await enter((await createRoom(url, largest)).url);
  for (let board = 2; board <= 8; board++) expect(await ada.send({ type: 'next' })).toEqual(OK);
  expect(await ada.send({ type: 'next' })).toEqual(
    refused('slow-down', 'cell-rate', { most: 50_000 }),
  );
  clock.advance(19_000);
  await expect(createRoom(url, largest)).rejects.toMatchObject({ status: 429 });

  const headers = { 'content-type': 'application/json', 'x-forwarded-for': '192.0.2.1' };
  const fromElsewhere = { method: 'POST', headers, body: JSON.stringify(largest) };
  expect((await fetch(`${url}api/rooms`, fromElsewhere)).status).toBe(201);
  clock.advance(1000);
  expect(await ada.send({ type: 'next' })).toEqual(OK);
});

test('one connection is one visitor, however often it asks to connect', async () => {
  const { server, room, clients } = await openRoom({ players: 1 });
  const endpoint = `${server.url}socket.io/?EIO=4&transport=polling&key=${room.id}`;
  const { sid } = JSON.parse((await (await fetch(endpoint)).text()).slice(1));
  const hello = () =>
    `40${JSON.stringify({ protocol: 1, token: makeSecret(), session: makeSecret() })}`;
  const body = Array.from({ length: 20 }, hello).join('\x1e');
  await fetch(`${endpoint}&sid=${sid}`, { method: 'POST', body });
  expect((await fetch(`${endpoint}&sid=${sid}`)).status).toBe(400);
  await enter(room.url);
  await caughtUp(...clients);
  expect(clients[0].view.members).toHaveLength(2);
});
