import { makeRoomCode } from '@sappers/protocol';
import { createRoom, fetchPublicRooms, quickPlay } from '@sappers/sdk';
import request from 'supertest';
import { expect, test } from 'vitest';
import { enter, openRoom, openServer, reveal, ROWS, rowsOf, startRound } from '../support/table.ts';

const openApi = async (env) => request((await openServer({ env })).app.server);

test('a room needs no body, and is found again by its code in any case and spacing', async () => {
  const api = await openApi({ PUBLIC_URL: 'https://games.test' });

  const { body } = await api.post('/api/rooms').expect(201);

  expect(body).toMatchObject({
    id: expect.stringMatching(/^[0-9a-z]{10}$/),
    url: `https://games.test/r/${body.id}`,
    settings: { mode: 'coop', width: 16, height: 16, mines: 40, noGuess: true, lives: 3 },
  });
  const found = await api
    .get(`/api/rooms/${encodeURIComponent(makeRoomCode(body.id))}`)
    .expect(200);
  expect(found.body.id).toBe(body.id);
  await api.get('/api/rooms/aaaaaaaaaa').expect(404);
});

test('a bad body gets 400 and a message that names the field', async () => {
  const api = await openApi();

  for (const [body, field] of [
    [{ mode: 'solitaire' }, 'mode'],
    [{ width: '9' }, 'width'],
    [{ height: 1001 }, 'height'],
    [{ mines: 0 }, 'mines'],
    [{ lives: 10 }, 'lives'],
    [{ mnies: 10 }, 'mnies'],
    [{ width: 10, height: 10, mines: 80, noGuess: true }, 'noGuess'],
    [{ mode: 'hunt', noGuess: true }, 'noGuess'],
    [{ mode: 'race', width: 2, height: 2, mines: 3 }, 'mines'],
    [{ mode: 'race', width: 1000, height: 1000, mines: 1 }, 'mines'],
    [{ layout: { rows: ['*..', '..'] } }, 'layout.rows'],
    [{ layout: { rows: ['*x', '..'] } }, 'layout.rows'],
    [{ layout: { rows: [] } }, 'layout.rows'],
    [{ layout: { rows: ['..', '..'] } }, 'layout'],
    [{ layout: { rows: ROWS, start: 7 } }, 'layout.start'],
    [{ layout: { rows: Array(1_000_000).fill(0) } }, '5000 values'],
    [[], 'object'],
  ]) {
    const answer = await api.post('/api/rooms').send(body).expect(400);
    expect(answer.body).toEqual({ code: 'invalid', message: expect.stringContaining(field) });
  }
  await api.post('/api/rooms').type('json').send('{"mode":').expect(400);
});

test('a room on a known board plays that layout, and says so', async () => {
  const server = await openServer();
  const room = await createRoom(server.url, { layout: { rows: ROWS } });
  const ada = await enter(room.url);

  await reveal(ada, 'A2');

  expect(ada.view.round.origin).toEqual({ kind: 'known' });
  expect(rowsOf(ada)[2]).toBe('?20002?');
});

test('a large known board, which another thread looks over, is played or refused alike', async () => {
  const { url } = await openServer();
  const rows = [...ROWS, ...Array(295).fill('*******')].map((row) => row.padEnd(300, '.'));
  const ada = await enter((await createRoom(url, { layout: { rows, start: 603 } })).url);

  await reveal(ada, 'A2');

  expect(rowsOf(ada)[2]).toMatch(/^\?20002\?\?/);
  await expect(createRoom(url, { layout: { rows, start: 300 } })).rejects.toThrow(/safe cell/);
});

test('a known board is still there after a start has been called off', async () => {
  const server = await openServer();
  const room = await createRoom(server.url, { mode: 'race', layout: { rows: ROWS } });
  const ada = await enter(room.url);
  await ada.send({ type: 'start' });
  await ada.send({ type: 'stop' });

  await startRound(server.clock, ada);

  expect([ada.view.round.origin.kind, rowsOf(ada)[2]]).toEqual(['known', '?20002?']);
});

test('a known board is not played again once a replay shows its mines', async () => {
  const room = await createRoom((await openServer()).url, { layout: { rows: ROWS } });
  const [ada, bob] = [await enter(room.url), await enter(room.url)];
  await reveal(bob, 'D3');
  bob.close();
  await ada.until(({ members }) => !members[1].online);

  await ada.send({ type: 'next' });

  expect([ada.view.history.length, ada.view.round.origin.kind]).toEqual([1, 'random']);
});

test('only rooms that are public, open and peopled are listed', async () => {
  const { server, room, clients } = await openRoom({ players: 1 });
  const [ada] = clients;
  const listed = async () =>
    (await fetchPublicRooms(server.url)).map(({ id, players }) => [id, players]);
  expect(await listed()).toEqual([]);

  await ada.send({ type: 'setRoom', public: true });
  expect(await listed()).toEqual([[room.id, 1]]);
  await ada.send({ type: 'setRoom', locked: true });
  expect(await listed()).toEqual([]);
  await ada.send({ type: 'setRoom', locked: false, capacity: 1 });
  expect(await listed()).toEqual([]);

  await ada.send({ type: 'setRoom', capacity: 2 });
  ada.close();
  await expect.poll(listed).toEqual([]);
});

test('quick play makes a public room, and sends the next visitor for that mode there', async () => {
  const { url } = await openServer();
  const first = await quickPlay(url, 'race');
  expect((await enter(first.url)).view.room.public).toBe(true);

  expect((await quickPlay(url, 'race')).id).toBe(first.id);
  expect((await quickPlay(url, 'hunt')).settings.mode).toBe('hunt');
});

test('two who press Quick play together meet, and their round starts by itself', async () => {
  const { url, clock } = await openServer();
  const rooms = await Promise.all([quickPlay(url, 'race'), quickPlay(url, 'race')]);
  const [ada] = [await enter(rooms[0].url), await enter(rooms[1].url)];
  clock.advance(5000);

  const { round } = await ada.until((view) => view.round.phase === 'countdown');
  expect([round.players.length, ada.view.members.some(({ bot }) => bot)]).toEqual([2, false]);
});

test('quick play leaves nobody in a lobby that waits for its host', async () => {
  const { server, room, clients } = await openRoom({ mode: 'race', players: 1 });
  await clients[0].send({ type: 'setRoom', public: true });
  expect((await quickPlay(server.url, 'race')).id).not.toBe(room.id);
});

test('quick play sends nobody back to a co-op round that they must sit out', async () => {
  const { server, room, clients } = await openRoom({
    lives: 5,
    server: { layouts: undefined },
    layout: { rows: ROWS },
  });
  const [ada, bob] = clients;
  const roomFor = async ({ token }) => (await quickPlay(server.url, 'coop', token)).id;
  await ada.send({ type: 'setRoom', public: true });
  await reveal(bob, 'D3', 'A2');
  expect(await roomFor(bob)).toBe(room.id);

  await reveal(bob, 'A4');
  expect([await roomFor(ada), await roomFor(bob)]).toEqual([
    room.id,
    expect.not.stringMatching(room.id),
  ]);
  await ada.send({ type: 'stop' });
  await ada.send({ type: 'next' });
  expect(await roomFor(bob)).toBe(room.id);
});

test('quick play sends nobody back to a room that has removed them', async () => {
  const { url } = await openServer();
  const first = await quickPlay(url, 'race');
  const ada = await enter(first.url);
  const bob = await enter(first.url);
  await ada.send({ type: 'remove', seat: bob.view.seat });

  const second = await quickPlay(url, 'race', bob.token);
  expect(second.id).not.toBe(first.id);
  expect((await quickPlay(url, 'race', ada.token)).id).toBe(first.id);
  await enter(second.url);
  expect((await quickPlay(url, 'race', bob.token)).id).toBe(second.id);
});

test('an operator turns chat and public rooms off', async () => {
  const env = { CHAT: 'off', PUBLIC_ROOMS: 'off' };
  const { server, clients } = await openRoom({ players: 1, server: { env } });
  const [ada] = clients;

  expect(await ada.send({ type: 'chat', text: 'hi' })).toMatchObject({ code: 'turned-off' });
  expect(await ada.send({ type: 'setRoom', public: true })).toMatchObject({ code: 'turned-off' });
  await expect(quickPlay(server.url, 'coop')).rejects.toMatchObject({ code: 'turned-off' });
});

test('an empty body counts as none, and one that is not JSON is told so', async () => {
  const api = await openApi();

  await api.post('/api/rooms').type('json').expect(201).expect('cache-control', 'no-store');
  for (const type of ['text', 'form']) {
    const { body } = await api.post('/api/rooms').type(type).send('{}').expect(415);
    expect(body).toEqual({ code: 'invalid', message: expect.stringContaining('application/json') });
  }
});
