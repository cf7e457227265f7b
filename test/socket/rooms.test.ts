// What takes a real server to show. A room's own rules are tested in memory, in `packages/room`.
import { createRoom, deleteProfile, fetchProfile, fetchReplay, fetchRoom } from '@sappers/sdk';
import { expect, test } from 'vitest';
import {
  caughtUp,
  cellOf,
  flag,
  inPhase,
  LAST_SAFE_CELLS,
  OK,
  refused,
  reveal,
  ROWS,
  rowsOf,
  enter,
  openRoom,
  openServer,
  turnedAway,
} from '../support/table.ts';

test('Ada and Bob clear one board together, and each gets their share', async () => {
  const { server, clock, clients } = await openRoom();
  const [ada, bob] = clients;

  await reveal(ada, 'D3');
  await flag(bob, 'A2');
  await caughtUp(ada);
  expect(rowsOf(ada)).toEqual(['?10001?', 'f10001?', '?20002?', '?10001?', '?10001?']);
  expect(ada.view.round.boards[0].owners[cellOf(ada, 'A2')]).toBe(bob.view.seat);

  clock.advance(4200);
  await ada.chord(cellOf(ada, 'B2'));
  await reveal(bob, 'A5', 'G1', 'G3', 'G5');

  const { round, room } = await inPhase(ada, 'ended');
  expect(rowsOf(ada)).toEqual(['1100011', 'f10001*', '2200022', '*10001*', '1100011']);
  expect(round.result).toMatchObject({ outcome: 'won', timeMs: 4200, bbbv: 7 });
  expect(round.result.standings).toMatchObject([
    { seat: 1, score: 27, bbbv: 3, reveals: 1, chords: 1, marks: 0 },
    { seat: 2, score: 4, bbbv: 4, reveals: 4, chords: 0, marks: 1 },
  ]);
  expect(room).toMatchObject({ wins: 1, losses: 0 });
  expect((await fetchReplay(server.url, round.replay)).layout.rows).toEqual(ROWS);
});

test('Bob leaves, comes back to his seat and plays on, and the round counts for him once', async () => {
  const { server, room, clients } = await openRoom();
  const [ada, bob] = clients;
  await reveal(bob, 'D3');
  await bob.send({ type: 'leave' });
  const bobAgain = await enter(room.url, { token: bob.token });

  expect(await reveal(bobAgain, ...LAST_SAFE_CELLS)).toEqual(OK);

  expect((await inPhase(ada, 'ended')).round.result.standings).toMatchObject([
    { seat: 2, status: 'playing', reveals: 7 },
    { seat: 1 },
  ]);
  expect(await fetchProfile(server.url, bob.token)).toMatchObject({ rounds: 1, wins: 1 });
});

test('a default room has a no-guess board, and its first reveal goes to the marked start', async () => {
  const server = await openServer();
  const room = await createRoom(server.url);
  expect(room.settings).toMatchObject({
    mode: 'coop',
    width: 16,
    mines: 40,
    noGuess: true,
    lives: 3,
  });
  const ada = await enter(room.url);
  const { round } = await inPhase(ada, 'running');
  expect(rowsOf(ada).join('')).toBe('?'.repeat(256));

  await ada.send({ type: 'reveal', cell: 0 });

  expect(ada.view.round.boards[0].cells[round.start]).toBe(0);
  expect(ada.view.round.state.livesLeft).toBe(3);
});

test('a million-cell flood reaches a teammate whole', async () => {
  const server = await openServer();
  const room = await createRoom(server.url, {
    width: 1000,
    height: 1000,
    mines: 2000,
    noGuess: false,
  });
  const ada = await enter(room.url);
  const bob = await enter(room.url);

  await reveal(ada, 'SF500');
  await caughtUp(bob);
  const carol = await enter(room.url);

  const cellsOf = (client) => Buffer.from(client.view.round.boards[0].cells);
  expect(bob.view.round.players[0].score).toBeGreaterThan(990_000);
  expect(cellsOf(bob).equals(cellsOf(carol))).toBe(true);
});

const closedWith = (client) => client.until(() => false).catch((error) => error.bye.code);
test('new links lose watchers and strangers, while seated players follow, even from away', async () => {
  const { server, room, clients, watchLink } = await openRoom({ players: 3 });
  const [ada, bob, carol] = clients;
  const watcher = await enter(watchLink);
  carol.close();

  await ada.send({ type: 'replaceLinks' });
  const { keys } = await bob.until((view) => view.keys.play !== room.id);

  expect(await closedWith(watcher)).toBe('unknown-room');
  expect(JSON.stringify(watcher.view.keys)).not.toMatch(new RegExp(`${keys.play}|${keys.watch}`));
  expect(await turnedAway(room.url)).toBe('unknown-room');
  expect(await turnedAway(watchLink)).toBe('unknown-room');
  await expect(fetchRoom(server.url, room.id)).rejects.toMatchObject({ status: 404 });
  expect((await enter(room.url, { token: carol.token })).view).toMatchObject({ seat: 3, keys });
  expect((await enter(`${server.url}r/${keys.play}`)).view.seat).toBe(4);
});

test('a watcher is never told the play key, and every command of theirs is refused', async () => {
  const { server, room, clients, watchLink } = await openRoom();
  const watcher = await enter(watchLink);

  expect(await reveal(watcher, 'D3')).toEqual(refused('watching'));
  expect(await watcher.send({ type: 'chat', text: 'A2!' })).toEqual(refused('watching'));

  const page = await (await fetch(watchLink)).text();
  const summary = await fetchRoom(server.url, watcher.view.keys.watch);
  expect(JSON.stringify([watcher.view, summary, page])).not.toContain(room.id);
  await clients[0].until((view) => view.room.watchers === 1);
});

const messagesOf = ({ view }) => view.lines.filter(({ kind }) => kind === 'chat');

test.each([
  ['a restart', (server) => server.restart()],
  ['leaving memory', (server) => server.clock.advance(30_000)],
])('names, chat, score and the round survive %s', async (_, interrupt) => {
  const { server, room, clients } = await openRoom({ players: 1 });
  const [ada] = clients;
  await ada.send({ type: 'rename', name: '<b>עדה</b> 💣' });
  await ada.send({ type: 'chat', text: "'); DROP TABLE lines; --" });
  await reveal(ada, 'D3', ...LAST_SAFE_CELLS);
  await ada.send({ type: 'next' });
  await reveal(ada, 'D3', 'A2');
  await flag(ada, 'G2');
  ada.close();
  await expect
    .poll(async () => (await (await fetch(`${server.url}api/rooms/${room.id}`)).json()).players)
    .toBe(0);

  await interrupt(server);

  // The round's clock stood still meanwhile, so it still shows 0.
  const round = { ...ada.view.round, startedAt: server.clock.now() };
  expect((await enter(room.url, { token: ada.token })).view).toEqual({ ...ada.view, round });
  expect(ada.view.members[0].name).toBe('<b>עדה</b> 💣');
  expect(ada.view.room.wins).toBe(1);
});

test('a room keeps its last hundred messages', async () => {
  const { server, clock, room, clients } = await openRoom({
    players: 1,
    server: { env: { MAX_COMMAND_BURST: '500' } },
  });
  const [ada] = clients;
  for (let n = 1; n <= 103; n++) {
    clock.advance(1000);
    await ada.send({ type: 'chat', text: `${n}` });
  }

  await server.restart();

  const bob = await enter(room.url);
  expect(messagesOf(bob)).toEqual(messagesOf(ada));
  expect(messagesOf(bob)).toHaveLength(100);
  expect(messagesOf(bob)[0].text).toBe('4');
});

test.each([
  ['in memory', () => undefined],
  ['stored', (server) => server.restart()],
])('a player who deletes themselves leaves no name in a room that is %s', async (_, interrupt) => {
  const { server, room, clients } = await openRoom();
  const [ada, bob] = clients;
  await bob.send({ type: 'rename', name: 'Bobbington' });
  await bob.send({ type: 'chat', text: 'my secret' });
  await reveal(bob, 'D3', ...LAST_SAFE_CELLS);
  const { replay } = (await inPhase(ada, 'ended')).round;
  ada.close();
  bob.close();
  await interrupt(server);

  await deleteProfile(server.url, bob.token);

  const { view } = await enter(room.url, { token: ada.token });
  const record = await fetchReplay(server.url, replay);
  expect(view.members).toHaveLength(1);
  expect(record.players[1]).toEqual({ seat: 2, name: null, bot: false });
  expect(JSON.stringify([view, record])).not.toMatch(/Bobbington|my secret/);
  expect(await fetchProfile(server.url, bob.token)).toMatchObject({ name: null, rounds: 0 });
});

test('cursors and pings reach the others, and a cursor goes with its player', async () => {
  const [ada, bob] = (await openRoom()).clients;
  const pings = [];
  ada.on('ping', (seat, cell) => pings.push([seat, cell]));

  bob.point(5);
  bob.ping(9);
  await expect.poll(() => [[...ada.cursors], pings]).toEqual([[[2, 5]], [[2, 9]]]);

  bob.close();
  await expect.poll(() => ada.cursors.size).toBe(0);
});

test('the host calls a start off, and changes the board in the lobby', async () => {
  const server = await openServer();
  const room = await createRoom(server.url, { mode: 'race' });
  const ada = await enter(room.url);
  await ada.send({ type: 'start' });
  await inPhase(ada, 'countdown');

  await ada.send({ type: 'stop' });
  expect(ada.view.round.phase).toBe('lobby');
  const settings = { mode: 'race', width: 10, height: 10, mines: 99 };
  expect(await ada.send({ type: 'next', settings })).toEqual(OK);
  expect(ada.view.round).toMatchObject({ minesAsked: 99, settings: { mines: 90, noGuess: false } });

  const answer = await ada.send({ type: 'next', settings: { ...settings, noGuess: true } });
  expect(answer).toEqual({
    ...refused('bad-settings'),
    message: expect.stringContaining('noGuess'),
  });
});
