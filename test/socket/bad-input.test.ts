import { makeSecret } from '@sappers/sdk';
import { expect, test } from 'vitest';
import { dialRaw, enterRaw } from '../support/raw-client.ts';
import { caughtUp, enter, OK, openRoom, refused, reveal, rowsOf } from '../support/table.ts';

const mark = (cell, to) => ({ type: 'mark', cell, mark: to });

test('a malformed command gets a typed error that names the field, and disturbs nobody', async () => {
  const { room, clients } = await openRoom({ players: 1 });
  const [ada] = clients;
  const mallory = await enterRaw(room.url);
  await caughtUp(ada);
  const before = structuredClone(ada.view);

  for (const [command, field] of [
    [{ type: 'explode' }, 'type'],
    [{ type: 'reveal' }, 'cell'],
    [{ type: 'reveal', cell: -1 }, 'cell'],
    [{ type: 'reveal', cell: 1.5 }, 'cell'],
    [{ type: 'reveal', cell: 1, round: 'one' }, 'round'],
    [{ type: 'mark', cell: 1, mark: '__proto__' }, 'mark'],
    [{ type: 'chord', cell: 1, flags: Array(9).fill(0) }, 'flags'],
    [{ type: 'chat', text: { length: 1 } }, 'text'],
    [{ type: 'chat', text: ' \u200b\n' }, 'message'],
    [{ type: 'next', settings: { width: 1 } }, 'settings.width'],
  ]) {
    const refusal = await mallory.command(command);
    expect(refusal).toMatchObject({ code: 'invalid', message: expect.stringContaining(field) });
  }

  await caughtUp(ada);
  expect(ada.view).toEqual(before);
});

test('messages of no known shape get a problem, and the connection goes on working', async () => {
  const { room } = await openRoom({ players: 0 });
  const mallory = await enterRaw(room.url);
  const { socket } = mallory;

  socket.emit('command');
  socket.emit('command', null);
  socket.emit('command', 'reveal', () => undefined);
  socket.emit('command', Buffer.from('reveal'));
  socket.emit('pointer', { type: 'cursor', cell: 'C7' });
  socket.emit('error', 'boo');
  socket.emit(42, {});
  socket.io.engine.write(`2["command",${'['.repeat(30_000)}${']'.repeat(30_000)}]`);

  expect(await mallory.command({ type: 'reveal', cell: 17 })).toBeUndefined();
  const codes = mallory.messages.filter(({ name }) => name === 'problem').map(({ code }) => code);
  expect(codes).toEqual([...Array(7).fill('invalid'), 'too-large']);
});

test('a move off the board does nothing', async () => {
  const [ada] = (await openRoom({ players: 1 })).clients;
  for (const move of [ada.reveal(35), ada.mark(35, 'flag'), ada.chord(2 ** 50)])
    expect(await move).toEqual(OK);
  expect(rowsOf(ada).join('')).toBe('?'.repeat(35));
  expect(ada.view.round.startedAt).toBeNull();
});

test('the sdk refuses a malformed command itself, and what follows it still goes out', async () => {
  const [ada] = (await openRoom({ players: 1 })).clients;

  const answers = [
    ada.reveal(NaN),
    ada.send({ type: 'chat', text: 'x'.repeat(70_000) }),
    reveal(ada, 'D3'),
  ];

  expect(await Promise.all(answers)).toEqual([refused('invalid'), refused('invalid'), OK]);
});

test('a resent command does nothing, and one that skips a counter is not taken', async () => {
  const { server, room } = await openRoom({ players: 0 });
  const before = await enterRaw(room.url);
  await before.command(mark(0, 'flag'));
  await before.command(mark(0, 'none'));
  await before.command({ type: 'resign' });
  await server.restart();

  const after = await enterRaw(room.url, { auth: before.identity });
  expect(after.welcome).toMatchObject({ ack: 3, refused: [{ n: 3, code: 'not-running' }] });
  after.socket.emit('command', { n: 1, round: 1, ...mark(0, 'flag') });
  after.socket.emit('command', { n: 5, round: 1, ...mark(1, 'flag') });

  expect(await after.first('problem')).toMatchObject({ n: 5, code: 'out-of-order' });
  expect(await after.first('update')).toMatchObject({ ack: 3, events: [] });
  expect(rowsOf(await enter(room.url))[0]).toBe('???????');
});

test.each([
  ['bad-handshake', { auth: { token: 'short' } }],
  ['bad-handshake', { auth: { session: undefined } }],
  ['bad-handshake', { query: {} }],
  ['wrong-protocol', { auth: { protocol: 2 } }],
  ['unknown-room', { query: { key: 'aaaaaaaaaa' } }],
  ['unknown-room', { query: { key: '../etc' } }],
])('the door says %s to %j', async (code, options) => {
  const { room } = await openRoom({ players: 0 });
  expect(await dialRaw(room.url, options).first('bye')).toMatchObject({ code, retry: false });
});

test("one player can't use up the counters of another's session", async () => {
  const { room } = await openRoom({ players: 0 });
  const session = makeSecret();
  const ada = await enterRaw(room.url, { auth: { session } });
  const mallory = await enterRaw(room.url, { auth: { session } });
  await mallory.command(mark(0, 'flag'));

  await ada.command(mark(1, 'flag'));

  expect(rowsOf(await enter(room.url))[0]).toBe('ff?????');
});

test('a socket from a foreign origin is refused, and one from ours or from PUBLIC_URL is not', async () => {
  const env = { PUBLIC_URL: 'https://games.test' };
  const { server, room } = await openRoom({ players: 0, server: { env } });
  const from = (origin) => dialRaw(`${server.url}r/${room.id}`, { extraHeaders: { origin } });

  await from(new URL(server.url).origin).first('welcome');
  await from('https://games.test').first('welcome');
  for (const origin of ['https://evil.test', 'null']) {
    const { socket, messages } = from(origin);
    await new Promise((resolve) => socket.on('connect_error', resolve));
    expect(messages).toEqual([]);
  }
});

test('a client that can only poll plays like any other', async () => {
  const { room, clients } = await openRoom({ players: 1 });
  const poller = await enterRaw(room.url, { transports: ['polling'] });

  await poller.command(mark(0, 'flag'));

  await caughtUp(clients[0]);
  expect(rowsOf(clients[0])[0]).toBe('f??????');
});
