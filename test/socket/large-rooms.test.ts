// Rooms with very large boards run on a thread of their own.
import { once } from 'node:events';
import { createRoom, fetchStandings, mainBoardOf } from '@sappers/sdk';
import { expect, test } from 'vitest';
import { manualClock } from '../support/clock.ts';
import { AS_OPERATOR, TOKEN } from '../support/operator.ts';
import { enterRaw } from '../support/raw-client.ts';
import { sizeOf, tamper } from '../support/server.ts';
import {
  caughtUp,
  enter,
  flag,
  inPhase,
  OK,
  openServer,
  refused,
  reveal,
  startRound,
  turnedAway,
} from '../support/table.ts';

const LARGE = { width: 300, height: 300, mines: 9000, noGuess: false, lives: null };
const watchLinkOf = (server, client) => `${server.url}r/${client.view.keys.watch}`;
const cellsOf = (client) => Buffer.from(mainBoardOf(client.view).cells).toString('hex');

async function openRoom(settings, env = {}) {
  const server = await openServer({ env: { LOG_LEVEL: 'silent', ...env } });
  const room = await createRoom(server.url, settings);
  return { server, room, ada: await enter(room.url) };
}

test('a room that outgrows the main thread moves by a reconnect, and loses no command', async () => {
  const { server, room, ada } = await openRoom({ noGuess: false });
  const bob = await enterRaw(room.url);
  const watcher = await enter(watchLinkOf(server, ada));
  await ada.send({ type: 'rename', name: 'Ada' });
  await ada.send({ type: 'addBot', strength: 'easy' });
  expect(await watcher.send({ type: 'hint' })).toEqual(refused('watching'));

  const grown = ada.send({ type: 'next', settings: LARGE }).then((answer) => {
    return { ...answer, width: ada.view.round.settings.width };
  });
  const said = ['one', 'two', 'three'].map((text) => ada.send({ type: 'chat', text }));
  expect(await Promise.all([grown, ...said])).toEqual([{ ...OK, width: 300 }, OK, OK, OK]);
  expect(await bob.first('bye')).toMatchObject({ code: 'unavailable', retry: true });
  const bobAgain = await enterRaw(room.url, { auth: bob.identity });
  const mark = { type: 'mark', round: 2, cell: 7, mark: 'flag' };
  expect(await bobAgain.command(mark)).toBeUndefined();
  expect(await watcher.send({ type: 'hint' })).toEqual(refused('watching'));
  await caughtUp(ada);

  const { members, lines, round } = ada.view;
  expect(members.map(({ online }) => online)).toEqual([true, true, true]);
  expect([members[0].name, ada.view.room.watchers]).toEqual(['Ada', 1]);
  expect(lines.slice(-3).map(({ text }) => text)).toEqual(['one', 'two', 'three']);
  expect(round.boards[0].owners[7]).toBe(2);
});

test('whoever is slow to follow a room that moves is in its next round, and away only after 5 s', async () => {
  const { server, room, ada } = await openRoom({ mode: 'hunt' });
  await enterRaw(room.url);
  const settings = { mode: 'hunt', width: 300, height: 300, mines: 9001 };
  await ada.send({ type: 'next', settings });

  expect(await ada.send({ type: 'start' })).toEqual(OK);
  const { members, round } = await inPhase(ada, 'countdown');
  expect([round.players.length, members[1].online]).toEqual([2, true]);

  server.clock.advance(5000);
  await ada.until((view) => !view.members[1].online);
  expect(ada.view.members[0].online).toBe(true);
});

test('a large room shares its moves and cursors, and has them after a restart', async () => {
  const { server, room, ada } = await openRoom(LARGE);
  const bob = await enter(room.url);
  expect(await ada.reveal(45_150)).toEqual(OK);
  ada.point(3);
  await expect.poll(() => bob.cursors.get(ada.view.seat)).toBe(3);
  const seen = cellsOf(ada);
  expect(cellsOf(bob)).toBe(seen);

  await server.restart();
  expect(cellsOf(await enter(room.url))).toBe(seen);
  expect(await bob.send({ type: 'leave' })).toEqual(OK);
  await ada.until(({ members }) => members.length === 2);
});

test('a flood that is sent in many turns reaches every watcher, and so does the bye after it', async () => {
  const { server, ada } = await openRoom({ ...LARGE, width: 1000, height: 1000, mines: 10_000 });
  const link = watchLinkOf(server, ada);
  const watchers = await Promise.all(Array.from({ length: 20 }, () => enterRaw(link)));
  await ada.reveal(500_500);
  await server.stop();

  for (const watcher of watchers) {
    await watcher.first('bye');
    const events = watcher.messages.flatMap((message) => message.events ?? []);
    expect(events.filter(({ type }) => type === 'cells')).toHaveLength(1);
  }
});

test('a race moves when its boards add up to a large one, and starts there', async () => {
  const { server, room, ada } = await openRoom({
    mode: 'race',
    width: 200,
    height: 200,
    noGuess: false,
  });
  const bob = await enter(room.url);
  await startRound(server.clock, ada, bob);
  expect(cellsOf(bob)).toBe(cellsOf(ada));
  expect(ada.view.round.players[0].score).toBeGreaterThan(0);
});

test('a team series follows its room to the large thread, and ends there after a restart', async () => {
  // The opening leaves only A1.
  const boardOf = (side) =>
    Array.from({ length: side }, (_, row) =>
      (row === 1 ? '*' : '').padEnd(side, row < 0.8 * side ? '.' : '*'),
    );
  const layouts = [9, 200, 200].map(boardOf);
  const server = await openServer({ layouts });
  const match = { format: 'series', rounds: 3, games: layouts.map((rows) => sizeOf(rows)) };
  const room = await createRoom(server.url, { noGuess: false, teams: 2, match });
  const [ada, bob] = [await enter(room.url), await enter(room.url)];
  const finish = async (...order) => {
    for (const player of order) {
      await inPhase(player, 'running');
      server.clock.advance(100);
      expect(await reveal(player, 'A1')).toEqual(OK);
    }
  };
  const nextRound = async () => {
    await ada.until(({ lobby }) => lobby.startsAt !== null);
    server.clock.advance(10_000);
    await inPhase(ada, 'countdown');
    server.clock.advance(3000);
  };
  await startRound(server.clock, ada, bob);
  await finish(ada, bob);

  const threadStarted = once(process, 'worker');
  await nextRound();
  await threadStarted;
  await finish(bob, ada);

  await server.restart();
  await caughtUp(ada, bob);
  await nextRound();
  await finish(bob, ada);

  const { matches } = await fetchStandings(server.url, room.id);
  expect(matches).toMatchObject([{ played: 3, ending: { reason: 'decided' } }]);
  expect(matches[0].entrants).toMatchObject([
    { team: 2, places: [2, 1, 1], won: true },
    { team: 1, places: [1, 2, 2], won: false },
  ]);
});

test('a round that starts by itself is paid for by its own room, not by whoever sent the last command', async () => {
  const server = await openServer({ env: { MAX_ADDRESS_CELLS: '400000' } });
  const series = { ...LARGE, mode: 'race', lives: 1, match: { format: 'series' } };
  const room = await createRoom(server.url, series);
  const [ada, bob] = [await enter(room.url), await enter(room.url)];
  await startRound(server.clock, ada, bob);
  for (const player of [bob, ada]) await player.send({ type: 'resign' });
  await ada.until(({ lobby }) => lobby.startsAt !== null);
  // This leaves the address too little for a second race, but the series' next takes its last's place.
  const other = await createRoom(server.url, LARGE);
  await createRoom(server.url, LARGE);
  await flag(await enter(other.url), 'A1');

  server.clock.advance(10_000);

  // The thread may set its alarm again after the clock has moved.
  const hasTriedToStart = () => {
    server.clock.advance(0);
    return ada.view.round.phase === 'countdown' || ada.view.match.paused;
  };
  await expect.poll(hasTriedToStart).toBe(true);
  expect(ada.view.match.paused).toBe(false);
});

test("a large room's new boards come out of the node's budget and the address's rate", async () => {
  const env = { MAX_NODE_CELLS: '1000100', MAX_ADDRESS_CELL_RATE: '1' };
  const { server, ada } = await openRoom(LARGE, env);
  const next = () => ada.send({ type: 'next', settings: { ...LARGE, width: 1000, height: 1000 } });
  expect(await next()).toEqual(OK);
  await expect(createRoom(server.url, {})).rejects.toMatchObject({ code: 'server-full' });
  for (let boards = 1; boards < 7; boards++) expect(await next()).toEqual(OK);
  expect(await next()).toEqual(refused('slow-down', 'cell-rate', { most: 1 }));
});

test('new boards that are asked for all at once are limited as if one after the other', async () => {
  const largest = { ...LARGE, width: 1000, height: 1000 };
  const { server, room, ada } = await openRoom(largest, { MAX_NODE_CELLS: '1500000' });
  const host = await enterRaw(room.url, { auth: { token: ada.token } });
  server.clock.advance(20_000);

  const rounds = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  const refusals = await Promise.all(rounds.map((round) => host.command({ type: 'next', round })));

  expect(refusals.map((refusal) => refusal?.code)).toEqual([...Array(8), 'slow-down']);
});

test("a large room's bot plays", async () => {
  const { ada } = await openRoom(LARGE);
  await ada.send({ type: 'addBot', strength: 'hard' });
  await ada.reveal(45_150);
  await ada.until(({ round }) => round.boards[0].owners.includes(2));
});

test('the operator sees a large room in the metrics, and can close it', async () => {
  const { server, room, ada } = await openRoom(LARGE, { METRICS_TOKEN: TOKEN, ADMIN_TOKEN: TOKEN });
  const metrics = async () =>
    (await (await fetch(`${server.url}metrics`, AS_OPERATOR)).text()).split('\n');
  await flag(ada, 'A1');
  expect(await metrics()).toEqual(
    expect.arrayContaining(['sappers_rooms 1', 'sappers_players 1', 'sappers_moves_total 1']),
  );

  await fetch(`${server.url}api/admin/rooms/${room.id}`, { ...AS_OPERATOR, method: 'DELETE' });
  await expect.poll(() => ada.status.bye?.code).toBe('room-closed');
  expect(await metrics()).toContain('sappers_rooms 0');
});

test('a player who deletes themselves is gone from a large room too', async () => {
  const { server, room, ada } = await openRoom(LARGE);
  const bob = await enter(room.url);
  await ada.until(({ members }) => members.length === 2);
  const headers = { authorization: `Bearer ${bob.token}` };
  await fetch(`${server.url}api/me`, { method: 'DELETE', headers });
  await ada.until(({ members }) => members.length === 1);
});

test('a move that a large room fails to store is not answered until it is stored', async () => {
  const { server, room, ada } = await openRoom(LARGE);
  const bob = await enterRaw(room.url);
  tamper(server, "CREATE TRIGGER fail BEFORE INSERT ON log BEGIN SELECT RAISE(FAIL, 'no'); END");
  const answer = flag(ada, 'A1');
  expect(await bob.first('bye')).toMatchObject({ code: 'unavailable' });
  expect(bob.packets.join()).not.toContain('"changes"');

  tamper(server, 'DROP TRIGGER fail');
  expect(await answer).toEqual(OK);
  expect(mainBoardOf((await enter(room.url)).view).flagsUsed).toBe(1);
});

test("if the large rooms' thread dies, their players come back by themselves", async () => {
  const { ada } = await openRoom({ noGuess: false });
  const started = once(process, 'worker');
  await ada.send({ type: 'next', settings: LARGE });
  expect(await flag(ada, 'A1')).toEqual(OK);
  const [thread] = await started;
  const reconnected = new Promise((resolve) =>
    ada.on('change', () => ada.status.state !== 'online' && resolve()),
  );
  await thread.terminate();
  await reconnected;

  expect(await flag(ada, 'B1')).toEqual(OK);
  expect(mainBoardOf(ada.view).flagsUsed).toBe(2);
});

test('a large room that cannot be stored is refused, and takes no place', async () => {
  const { server } = await openRoom({ noGuess: false }, { MAX_NODE_ROOMS: '2' });
  tamper(server, "CREATE TRIGGER fail BEFORE INSERT ON rooms BEGIN SELECT RAISE(FAIL, 'no'); END");
  await expect(createRoom(server.url, LARGE)).rejects.toMatchObject({ code: 'unavailable' });
  tamper(server, 'DROP TRIGGER fail');
  expect(await flag(await enter((await createRoom(server.url, LARGE)).url), 'A1')).toEqual(OK);
});

test('a damaged large room fails alone', async () => {
  const { server, room, ada } = await openRoom(LARGE);
  ada.close();
  await server.stop();
  tamper(server, 'UPDATE checkpoints SET json = substr(json, 1, 50)');
  await server.start();
  const sound = await enter((await createRoom(server.url, LARGE)).url);

  expect(await turnedAway(room.url)).toBe('damaged-room');
  expect(await flag(sound, 'A1')).toEqual(OK);
});

test('a large room that is closed leaves no timer behind', async () => {
  const clock = manualClock();
  const timers = new Set();
  const at = (time, callback) => {
    const cancel = clock.at(time, callback);
    timers.add(cancel);
    return () => timers.delete(cancel) && cancel();
  };
  const server = await openServer({ clock: { ...clock, at }, env: { ADMIN_TOKEN: TOKEN } });
  // Retention sets its timer once its first sweep is over.
  await expect.poll(() => timers.size).toBe(1);
  const room = await createRoom(server.url, LARGE);
  expect(timers.size).toBeGreaterThan(1);

  await fetch(`${server.url}api/admin/rooms/${room.id}`, { ...AS_OPERATOR, method: 'DELETE' });

  await expect.poll(() => timers.size).toBe(1);
});
