// The sdk behind a real proxy that hangs or is slow. Time is faked at both ends, to pass quickly.
import { once } from 'node:events';
import { createServer } from 'node:http';
import timers from 'node:timers';
import { layFixedStart } from '@sappers/model';
import { createRoom, fetchServerInfo, joinRoom, mainBoardOf } from '@sappers/sdk';
import { Server } from 'socket.io';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { openProxy } from '../support/proxy.ts';
import { enterRaw } from '../support/raw-client.ts';
import { seeded } from '../support/seeded.ts';
import { enter, flag, OK, openRoom, openServer } from '../support/table.ts';

// The start of this board opens most of it. On one laid by chance, it may open a few cells.
const { minefield, start } = layFixedStart({ width: 1000, height: 1000, mines: 80_000 }, seeded(1));
const MILLION = { layout: { rows: minefield.toRows(), start } };
const nextTurn = () => new Promise((resolve) => setImmediate(resolve));

beforeEach(() => {
  // Engine.IO's server takes its timers from this module.
  vi.spyOn(timers, 'setTimeout').mockImplementation((...given) => setTimeout(...given));
  vi.spyOn(timers, 'clearTimeout').mockImplementation((timer) => clearTimeout(timer));
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'],
    shouldAdvanceTime: true,
  });
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function pass(ms) {
  for (let passed = 0; passed < ms; passed += 100) {
    vi.advanceTimersByTime(100);
    await nextTurn();
  }
}

/** Each segment takes its time, and is read before the next. */
const atSpeed = (kilobitsPerSecond) => async (bytes) => {
  await nextTurn();
  vi.advanceTimersByTime((bytes * 8) / kilobitsPerSecond);
};

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

test('a client behind a proxy that hangs comes back with its move', async () => {
  const { server, room } = await openRoom({ players: 0 });
  const proxy = await openProxy(server);
  const ada = await enter(proxy.linkTo(room));

  proxy.hang();
  const answer = flag(ada, 'A1');
  await pass(90_000);
  proxy.mend();
  await pass(6000);

  expect(await answer).toEqual(OK);
});

test('a connection that is still opening is closed when it is given up', async () => {
  const { server, room } = await openRoom({ players: 0 });
  const proxy = await openProxy(server);
  proxy.hang();
  const ada = joinRoom(proxy.linkTo(room));
  await expect.poll(proxy.stuck).toBe(1);

  ada.close();

  await expect.poll(proxy.stuck).toBe(0);
});

test('a connection that opens and is never welcomed is replaced', async () => {
  const http = createServer();
  const mute = new Server(http);
  const ada = joinRoom(`${await listen(http)}r/aaaaaaaaaa`);
  onTestFinished(() => ada.close());
  const [first] = await once(mute, 'connection');

  const second = once(mute, 'connection');
  await pass(16_000);

  expect((await second)[0].handshake.auth.session).toBe(first.handshake.auth.session);
});

test('an attempt that was given up, and gets through late, does not end the session', async () => {
  const http = createServer();
  const server = new Server(http);
  const ada = joinRoom(`${await listen(http)}r/aaaaaaaaaa`);
  onTestFinished(() => ada.close());
  const replace = (socket) => socket.emit('bye', { code: 'replaced', message: '', retry: false });
  await once(server, 'connection');
  server.on('connection', replace);
  const attempts = vi.fn();
  server.on('connection', attempts);

  await pass(16_000);

  // The second time, no attempt of its own can be to blame.
  await expect.poll(() => ada.status).toMatchObject({ state: 'closed', bye: { code: 'replaced' } });
  expect(attempts).toHaveBeenCalledTimes(2);
});

test('a welcome that takes over 20 s at 96 kbit/s arrives, on one connection', async () => {
  const server = await openServer();
  const room = await createRoom(server.url, MILLION);
  const ada = await enter(room.url);
  await ada.reveal(start);
  ada.close();
  const proxy = await openProxy(server, atSpeed(96));
  const connections = vi.fn();
  server.app.server.on('upgrade', connections);
  const startedAt = performance.now();

  const bob = await enter(proxy.linkTo(room));

  expect(performance.now() - startedAt).toBeGreaterThan(20_000);
  expect(Buffer.from(mainBoardOf(bob.view).cells).equals(mainBoardOf(ada.view).cells)).toBe(true);
  expect(await bob.send({ type: 'chat', text: 'Made it' })).toEqual(OK);
  expect(connections).toHaveBeenCalledOnce();
});

test('your own flood that takes over 5 s at 400 kbit/s does not cost you the connection', async () => {
  const server = await openServer();
  const room = await createRoom(server.url, MILLION);
  const ada = await enter((await openProxy(server, atSpeed(400))).linkTo(room));
  const states = new Set();
  ada.on('change', () => states.add(ada.status.state));
  const startedAt = performance.now();

  expect(await ada.reveal(start)).toEqual(OK);

  expect(performance.now() - startedAt).toBeGreaterThan(5000);
  expect([...states]).toEqual(['online']);
});

test('a long message in parts arrives by long polling too, before what follows it', async () => {
  const server = await openServer();
  server.app.server
    .removeAllListeners('upgrade')
    .on('upgrade', (_request, socket) => socket.destroy());
  const room = await createRoom(server.url, MILLION);
  const ada = await enter((await openProxy(server, atSpeed(400))).linkTo(room));
  const states = new Set();
  ada.on('change', () => states.add(ada.status.state));

  const answers = [ada.reveal(start), ada.send({ type: 'chat', text: 'Wow' })];

  expect(await Promise.all(answers)).toEqual([OK, OK]);
  expect([...states]).toEqual(['online']);
});

test('a client that has not asked for parts gets a long message whole', async () => {
  const server = await openServer();
  const room = await createRoom(server.url, MILLION);
  const ada = await enterRaw(room.url);

  await ada.command({ type: 'reveal', cell: start });

  expect(Math.max(...ada.packets.map(({ length }) => length))).toBeGreaterThan(200_000);
});

test.each([3_600_000, -3_600_000])(
  "a step of the device's clock by %i ms loses no move",
  async (ms) => {
    const [ada] = (await openRoom({ players: 1 })).clients;
    vi.setSystemTime(Date.now() + ms);
    expect(await flag(ada, 'A1')).toEqual(OK);
    expect(await flag(ada, 'B1')).toEqual(OK);
  },
);

test.each([
  ['never begins', () => undefined],
  ['stops half-way', (response) => response.writeHead(200).write('{')],
])('a request whose answer %s fails', async (_how, answer) => {
  const http = createServer((_request, response) => answer(response));
  const failure = fetchServerInfo(await listen(http)).catch((error) => error);
  await once(http, 'request');

  await pass(32_000);

  expect((await failure).message).toBe('The server is silent.');
});
