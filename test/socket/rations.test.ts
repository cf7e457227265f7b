// One address takes no more than its share of memory, board making and disk, and a school fits in it.
import { once } from 'node:events';
import { connect } from 'node:net';
import { createRoom, makeSecret, openDaily, quickPlay } from '@sappers/sdk';
import { expect, test } from 'vitest';
import { dialRaw, enterRaw } from '../support/raw-client.ts';
import {
  enter,
  flag,
  inPhase,
  OK,
  openRoom,
  openServer,
  refused,
  reveal,
} from '../support/table.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const SMALL = { width: 7, height: 5, mines: 4, noGuess: false };
const LARGE = { width: 300, height: 300, noGuess: false };
const HARD = { width: 50, height: 50, mines: 900, noGuess: true, hard: true };

/** The sdk's calls come from loopback, and these from another address. */
const ELSEWHERE = { 'x-forwarded-for': '192.0.2.1' };
const serverWith = (env) => openServer({ env: { TRUST_PROXY: 'true', ...env } });
const enterFromElsewhere = (room) => enterRaw(room.url, { extraHeaders: ELSEWHERE });
async function createFromElsewhere({ url }, settings) {
  const headers = { 'content-type': 'application/json', ...ELSEWHERE };
  const answer = await fetch(`${url}api/rooms`, {
    method: 'POST',
    headers,
    body: JSON.stringify(settings),
  });
  expect(answer.status).toBe(201);
  return answer.json();
}
const saying = (text) => ({ message: expect.stringContaining(text) });

test.each([
  [{ MAX_ADDRESS_ROOMS: '1' }, '1 rooms'],
  [{ MAX_ADDRESS_CELLS: '50' }, '50 cells'],
])('past %j an address can neither make nor open a room, and another can', async (env, limit) => {
  const server = await serverWith(env);
  const stored = await createRoom(server.url, SMALL);
  await server.restart();
  await enter((await createRoom(server.url, SMALL)).url);

  await expect(createRoom(server.url, SMALL)).rejects.toMatchObject({
    status: 429,
    ...saying(limit),
  });
  const bye = await dialRaw(stored.url).first('bye');
  expect(bye).toMatchObject({ code: 'server-full', retry: true, ...saying(limit) });

  await enterFromElsewhere(stored);
  await enter(stored.url);
});

test.each([SMALL, LARGE])(
  'a room of %j cannot grow past the share of whoever asks',
  async (size) => {
    const server = await serverWith({ MAX_ADDRESS_CELLS: '200000' });
    await createRoom(server.url, LARGE);
    const ada = await enter((await createRoom(server.url, size)).url);

    const answer = await ada.send({ type: 'next', settings: { ...LARGE, width: 400 } });

    expect(answer).toMatchObject({ code: 'slow-down', ...saying('200,000 cells') });
    expect(await ada.send({ type: 'next', settings: LARGE })).toEqual(OK);
  },
);

test('a room stops counting for an address that has left it to others', async () => {
  const server = await serverWith({ MAX_ADDRESS_ROOMS: '1' });
  await enterFromElsewhere(await createRoom(server.url, SMALL));

  await expect(createRoom(server.url, SMALL)).resolves.toMatchObject({ role: 'play' });
});

test('a stored room opens while new rooms are refused', async () => {
  const server = await serverWith({ MAX_NODE_ROOMS: '1' });
  const stored = await createRoom(server.url, SMALL);
  await server.restart();
  await createFromElsewhere(server, SMALL);

  await expect(createRoom(server.url, SMALL)).rejects.toMatchObject({ code: 'server-full' });
  expect(await flag(await enter(stored.url), 'A1')).toEqual(OK);
});

test("another address's board is made before the last of the many that were asked for first", async () => {
  const server = await serverWith({ MAX_ADDRESS_NEW_ROOMS: '200' });
  const rooms = await Promise.all(Array.from({ length: 200 }, () => createRoom(server.url, HARD)));

  const ada = await enterFromElsewhere(await createFromElsewhere(server, {}));
  await expect.poll(() => ada.packets.join()).toContain('"phase":"running"');

  const phases = rooms.map(
    async ({ id }) => (await server.app.inject(`/api/rooms/${id}`)).json().phase,
  );
  expect(
    (await Promise.all(phases)).filter((phase) => phase === 'preparing').length,
  ).toBeGreaterThan(20);
});

test.each([
  ['moves that change nothing', () => ({ type: 'reveal', cell: 17 })],
  ['restarted rounds', (n) => (n % 2 === 0 ? { type: 'next' } : { type: 'reveal', cell: 17 })],
  ['chat', () => ({ type: 'chat', text: 'x'.repeat(500) })],
])(
  '%s use up the storage of the address that sends them, and of no other',
  async (_what, commandOf) => {
    const env = { TRUST_PROXY: 'true', MAX_ADDRESS_DAILY_BYTES: '10000' };
    const { server, clock, room, clients } = await openRoom({ players: 1, server: { env } });
    const [mallory] = clients;
    let answer = OK;
    for (let n = 1; answer.ok && n < 100; n++) {
      clock.advance(1000);
      answer = await mallory.send(commandOf(n));
    }

    const limit = saying('10000 bytes a day');
    expect(answer).toMatchObject({ code: 'slow-down', ...limit });
    await expect(createRoom(server.url, SMALL)).rejects.toMatchObject({ status: 429, ...limit });
    await expect(openDaily(server.url, makeSecret())).rejects.toMatchObject(limit);
    expect(await dialRaw(room.url).first('bye')).toMatchObject({ code: 'server-full', ...limit });
    await enter(room.url, { token: mallory.token });

    const ada = await enterFromElsewhere(room);
    expect(await ada.command({ type: 'chat', text: 'Hello' })).toBeUndefined();
    await createFromElsewhere(server, SMALL);
    clock.advance(DAY_MS);
    expect(await mallory.send({ type: 'chat', text: 'Back' })).toEqual(OK);
  },
);

test('new players use up storage too, even if they only watch', async () => {
  const env = { MAX_ADDRESS_DAILY_BYTES: '8000' };
  const { watchLink, clients } = await openRoom({ players: 1, server: { env } });
  let last;
  for (let count = 0; count < 40 && last?.name !== 'bye'; count++)
    last = await dialRaw(watchLink).hear(() => true);

  expect(last).toMatchObject(saying('8000 bytes a day'));
  expect(await flag(clients[0], 'A1')).toEqual(
    refused('slow-down', 'network-storage', { bytes: 8000 }),
  );
  expect(await clients[0].send({ type: 'leave' })).toEqual(OK);
});

test('on a nearly full disk there are no new rooms, and stored ones play on', async () => {
  const { server, room } = await openRoom({ players: 0 });
  await server.stop();
  const env = { DATA_DIR: server.folder, MIN_FREE_BYTES: String(1e15) };
  const { url } = await openServer({ env });

  const refusal = { status: 503, code: 'server-full', ...saying('disk') };
  await expect(createRoom(url)).rejects.toMatchObject(refusal);
  await expect(quickPlay(url, 'coop')).rejects.toMatchObject(refusal);
  await expect(openDaily(url, makeSecret())).rejects.toMatchObject(refusal);
  expect(await reveal(await enter(`${url}r/${room.id}`), 'D3')).toEqual(OK);
});

test('a school of 500 comes in, class by class, and each class presses Play at once', async () => {
  const { url, clock } = await openServer();
  const play = async () => {
    const host = await enter((await createRoom(url)).url);
    const { round } = await inPhase(host, 'running');
    expect(await host.reveal(round.start)).toEqual(OK);
    return host;
  };
  const pupils = [];
  while (pupils.length < 500) {
    pupils.push(...(await Promise.all(Array.from({ length: 50 }, play))));
    clock.advance(60_000);
  }

  const answers = await Promise.all(pupils.map((pupil) => pupil.send({ type: 'next' })));

  expect(answers).toEqual(Array(500).fill(OK));
  await Promise.all(pupils.map((pupil) => inPhase(pupil, 'running')));
}, 120_000);

test('a visitor who hangs up before their address is read costs nobody else anything', async () => {
  const { server, room } = await openRoom();
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1');
  await once(socket, 'connect');
  const upgrade = [
    'GET /socket.io/?EIO=4&transport=websocket HTTP/1.1',
    'Host: localhost',
    'Connection: Upgrade',
    'Upgrade: websocket',
    'Sec-WebSocket-Version: 13',
    `Sec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}`,
  ];
  socket.write(`${upgrade.join('\r\n')}\r\n\r\n`);
  socket.resetAndDestroy();

  // An exception in the server would fail the run as an unhandled rejection.
  const ada = await enter(room.url);
  expect(await ada.send({ type: 'chat', text: 'Hello' })).toEqual(OK);
});
