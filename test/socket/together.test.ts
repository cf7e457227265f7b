import { deleteProfile, fetchProfile, fetchReplay } from '@sappers/sdk';
import { expect, test } from 'vitest';
import {
  caughtUp,
  enter,
  flag,
  inPhase,
  LAST_SAFE_CELLS,
  OK,
  openRoom,
  refused,
  reveal,
  rowsOf,
  startRound,
} from '../support/table.ts';

const messagesOf = ({ view }) => view.lines.filter(({ kind }) => kind === 'chat');

test('two tabs with one token are one player, who is away only when both are closed', async () => {
  const { room, clients } = await openRoom();
  const [ada, bob] = clients;
  const secondTab = await enter(room.url, { token: bob.token });
  expect(secondTab.view.seat).toBe(2);

  await Promise.all([flag(bob, 'A2'), flag(secondTab, 'A4')]);
  bob.close();
  await reveal(secondTab, 'D3');
  await caughtUp(ada);
  expect(ada.view.members).toMatchObject([{ online: true }, { online: true }]);
  expect(rowsOf(ada).join('').match(/f/g)).toHaveLength(2);

  secondTab.close();
  await ada.until(({ members }) => !members[1].online);
});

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

  expect((await enter(room.url, { token: ada.token })).view).toEqual(ada.view);
  expect(ada.view.members[0].name).toBe('<b>עדה</b> 💣');
  expect(ada.view.room.wins).toBe(1);
});

test('a flood of chat is throttled for its sender alone', async () => {
  const { clock, clients } = await openRoom();
  const [ada, bob] = clients;

  const flood = Array.from({ length: 10 }, (_, n) => bob.send({ type: 'chat', text: `${n}` }));
  expect((await Promise.all(flood)).slice(5, 7)).toEqual([OK, refused('slow-down')]);
  expect(await ada.send({ type: 'chat', text: 'hush' })).toEqual(OK);
  expect(messagesOf(ada)).toHaveLength(7);

  clock.advance(1000);
  expect(await bob.send({ type: 'chat', text: 'sorry' })).toEqual(OK);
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

test("a racer's cursor and pings reach nobody until the round is over", async () => {
  const { clock, clients } = await openRoom({ mode: 'race' });
  const [ada, bob] = clients;
  const pings = [];
  ada.on('ping', (_, cell) => pings.push(cell));
  await startRound(clock, ada, bob);

  bob.ping(1);
  await caughtUp(bob);
  await ada.send({ type: 'stop' });
  ada.ping(2);

  await expect.poll(() => pings).toEqual([2]);
});

test('readiness shows in the lobby, and is cleared when the round starts', async () => {
  const { clock, clients } = await openRoom({ mode: 'race' });
  const [ada, bob] = clients;

  await bob.send({ type: 'ready', ready: true });
  await ada.until(({ members }) => members[1].ready);
  await startRound(clock, ada);

  expect(ada.view.members[1].ready).toBe(false);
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

test('hints are counted in the result, and refused where they are off', async () => {
  const [ada] = (await openRoom({ players: 1 })).clients;
  await reveal(ada, 'D3');
  expect(await ada.send({ type: 'hint' })).toEqual(OK);
  await reveal(ada, ...LAST_SAFE_CELLS);
  expect(ada.view.round.result.standings[0].hints).toBe(1);

  const { clock, clients } = await openRoom({ mode: 'race', players: 1 });
  await startRound(clock, clients[0]);
  expect(await clients[0].send({ type: 'hint' })).toEqual(refused('hints-off'));
});

test('a tab that many newer ones have outlived goes on playing', async () => {
  const { room, clients } = await openRoom({ players: 1 });
  const [oldTab] = clients;
  await flag(oldTab, 'A2');
  for (let load = 0; load < 16; load++) {
    const tab = await enter(room.url, { token: oldTab.token });
    await caughtUp(tab);
    tab.close();
  }

  expect(await Promise.all([flag(oldTab, 'A4'), flag(oldTab, 'G2')])).toEqual([OK, OK]);
  expect(rowsOf(oldTab).join('').match(/f/g)).toHaveLength(3);
});
