import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createChallenge, createRoom, deleteProfile, fetchChallenge } from '@sappers/sdk';
import { fetchOwnChallenges, fetchReplay, makeSecret, openTry } from '@sappers/sdk';
import { backUp, parseConfig, restore } from '@sappers/server';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/operator.ts';
import { sizeOf, tamper } from '../support/server.ts';
import { enter, flag, inPhase, LAST_SAFE_CELLS, openRoom, openServer } from '../support/table.ts';
import { refused, reveal, ROWS, startRound, turnedAway } from '../support/table.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

/** Opens the centre, and after this long the rest. */
async function clearIn(ms, player, clock) {
  await reveal(player, 'D3');
  clock.advance(ms);
  await reveal(player, ...LAST_SAFE_CELLS);
}

/** Ada clears a board in 9 s, and makes a challenge of it. */
async function adasChallenge(options) {
  const { server, clock, clients } = await openRoom({ players: 1, ...options });
  const [ada] = clients;
  await ada.send({ type: 'rename', name: 'Ada <b>' });
  await clearIn(9000, ada, clock);
  const challenge = await createChallenge(server.url, ada.token, ada.view.round.replay);
  return { server, clock, ada, challenge, ...helpersFor(server, challenge) };
}

function helpersFor({ url }, { id }) {
  const seenBy = (token, by) => fetchChallenge(url, token, id, by);
  return {
    seenBy,
    async accept(name, token = makeSecret()) {
      const player = await enter((await openTry(url, token, id)).url, { token, lookahead: true });
      await player.send({ type: 'rename', name });
      return player;
    },
    tableOf: async ({ token }) =>
      (await seenBy(token)).table.map(({ place, name, timeMs }) => [place, name, timeMs]),
  };
}

const titleOf = async (link) =>
  /og:title" content="(.*)"/.exec(await (await fetch(link)).text())[1];

test("Bo takes Ada's challenge against her ghost, and both then see the table and the replays", async () => {
  const { server, clock, ada, challenge, accept, seenBy, tableOf } = await adasChallenge();
  const { url } = server;
  const adasId = challenge.own.player;
  expect(await titleOf(`${challenge.url}).`)).toBe(
    'Ada &#60;b&#62; cleared 7×5 with 4 mines in 9.00 s. Can you beat it?',
  );
  expect(await createChallenge(url, ada.token, ada.view.round.replay)).toEqual(challenge);

  const bo = await accept('Bo');
  const ending = { player: adasId, name: 'Ada <b>', cleared: true, timeMs: 9000 };
  // The first click opens 25 of the 31 safe cells.
  const pace = [...Array(16).fill(0), ...Array(4).fill(9000)];
  expect(await seenBy(bo.token, adasId)).toMatchObject({
    tries: 1,
    challenger: ending,
    ghosts: [{ ...ending, pace }],
    own: null,
    table: null,
  });
  await clearIn(7000, bo, clock);

  const table = [
    [1, 'Bo', 7000],
    [2, 'Ada <b>', 9000],
  ];
  expect([await tableOf(ada), await tableOf(bo)]).toEqual([table, table]);
  for (const { token } of [ada, bo])
    for (const { replay } of (await seenBy(token)).table)
      expect((await fetchReplay(url, replay, token)).layout.rows).toEqual(ROWS);

  const passedOn = await createChallenge(url, bo.token, bo.view.round.replay);
  expect(passedOn.id).toBe(challenge.id);
  expect(await titleOf(passedOn.url)).toContain('Bo cleared 7×5 with 4 mines in 7.00 s');
});

test('a try starts where the round did, whatever is clicked, and has the look-ahead', async () => {
  const { server, clock, clients } = await openRoom({ players: 1 });
  const [ada] = clients;
  await flag(ada, 'A2');
  await reveal(ada, 'A2');
  await clearIn(9000, ada, clock);
  const challenge = await createChallenge(server.url, ada.token, ada.view.round.replay);

  const bo = await helpersFor(server, challenge).accept('Bo');
  await reveal(bo, 'G2');
  expect(bo.view.round).toMatchObject({ start: 17, players: [{ score: 25, hits: 0 }] });
  void bo.reveal(0);
  expect(bo.prediction.faceOf(0)).toBe(1);
});

test('there is no second try, by any way round', async () => {
  const { server, ada, challenge, accept, tableOf } = await adasChallenge();
  const again = (token) => openTry(server.url, token, challenge.id);
  await expect(again(ada.token)).rejects.toMatchObject({ status: 409, code: 'already-tried' });

  const bo = await accept('Bo');
  const { play, watch } = bo.view.keys;
  await reveal(bo, 'D3');
  for (const command of [{ type: 'next' }, { type: 'addBot', strength: 'hard' }])
    expect(await bo.send(command)).toEqual(refused('round-running'));
  await bo.send({ type: 'setRoom', locked: false, public: true });
  for (const key of [play, watch])
    expect(await turnedAway(`${server.url}r/${key}`)).toBe('daily-private');

  await bo.send({ type: 'leave' });
  expect((await again(bo.token)).id).toBe(play);
  const back = await enter(`${server.url}r/${play}`, { token: bo.token });
  expect(back.view.round.phase).toBe('ended');
  await back.send({ type: 'next' });
  expect(back.view.round.origin).toEqual({ kind: 'random' });
  await clearIn(1000, back, server.clock);
  expect(await tableOf(bo)).toEqual([
    [1, 'Ada <b>', 9000],
    [null, 'Bo', 0],
  ]);
});

test('a double press makes one challenge, and one try', async () => {
  // Enough for Ada's room, one challenge, and each press for the try.
  const env = { MAX_ADDRESS_NEW_ROOMS: '5' };
  const { server, clock, clients } = await openRoom({ players: 1, server: { env } });
  const [ada] = clients;
  await clearIn(9000, ada, clock);
  const thrice = (press) => Promise.all([press(), press(), press()]);
  const made = await thrice(() => createChallenge(server.url, ada.token, ada.view.round.replay));
  const { id } = made[0];
  expect(made).toMatchObject(Array(3).fill({ id, tries: 1 }));

  const token = makeSecret();
  const rooms = await thrice(() => openTry(server.url, token, id));
  expect(rooms).toMatchObject(Array(3).fill({ id: rooms[0].id }));
});

test('a try whose clock stood still gains no place, has no ghost, and its link names no time', async () => {
  const { server, clock, accept, seenBy } = await adasChallenge();
  const bo = await accept('Bo');
  await reveal(bo, 'D3');
  const room = `${server.url}api/rooms/${bo.view.keys.play}`;
  bo.close();
  await expect.poll(async () => (await (await fetch(room)).json()).players).toBe(0);
  clock.advance(20_000);
  await clearIn(1000, await accept('Bo', bo.token), clock);

  expect((await seenBy(bo.token)).table).toMatchObject([
    { place: 1, timeMs: 9000 },
    { place: null, timeMs: 1000, cleared: true, paused: true },
  ]);
  const { url, own } = await seenBy(bo.token);
  expect(await titleOf(url)).toBe('Bo cleared 7×5 with 4 mines. Can you?');
  const invitation = await seenBy(makeSecret(), own.player);
  expect(invitation).toMatchObject({ challenger: { paused: true }, ghosts: [{ timeMs: 9000 }] });
});

test('a race becomes a challenge with all its people, and a try is a race that starts itself', async () => {
  const { server, clock, clients } = await openRoom({ mode: 'race' });
  const [ada, bo] = clients;
  await ada.send({ type: 'rename', name: 'Ada' });
  await bo.send({ type: 'rename', name: 'Bo' });
  await startRound(clock, ada, bo);
  await clearIn(4000, ada, clock);
  await reveal(bo, 'A1', 'A3', 'A5');
  await bo.send({ type: 'resign' });
  const challenge = await createChallenge(server.url, bo.token, bo.view.round.replay);
  const { accept, seenBy, tableOf } = helpersFor(server, challenge);
  expect(await titleOf(challenge.url)).toContain('Bo couldn&#39;t clear');

  const cy = await accept('Cy');
  await inPhase(cy, 'countdown');
  expect(await cy.send({ type: 'stop' })).toEqual(refused('round-running'));
  const { ghosts } = await seenBy(cy.token, challenge.own.player);
  expect(ghosts.map(({ name, pace }) => [name, pace.length])).toEqual([
    ['Bo', 10],
    ['Ada', 20],
  ]);
  clock.advance(3000);
  await inPhase(cy, 'running');
  await cy.send({ type: 'stop' });
  expect((await tableOf(cy)).map(([place, name]) => [place, name])).toEqual([
    [1, 'Ada'],
    [null, 'Bo'],
    [null, 'Cy'],
  ]);
});

test('a racer whom the host removed has seen the board, and so has no try at it', async () => {
  const { server, clock, clients } = await openRoom({ mode: 'race', players: 3 });
  const [ada, bo, cy] = clients;
  await startRound(clock, ada, bo, cy);
  await reveal(ada, 'A1');
  await reveal(bo, 'A1');
  await ada.send({ type: 'remove', seat: 3 });
  await clearIn(4000, ada, clock);
  await bo.send({ type: 'resign' });
  const { id, tries, table } = await createChallenge(server.url, bo.token, bo.view.round.replay);

  expect([tries, table.length]).toEqual([2, 2]);
  await expect(openTry(server.url, cy.token, id)).rejects.toMatchObject({ code: 'already-tried' });
});

test("a damaged replay costs its ghost, and a damaged record its row, but not the challenge's page", async () => {
  const { server, clock, accept, seenBy, tableOf } = await adasChallenge();
  const bo = await accept('Bo');
  await clearIn(7000, bo, clock);
  const damage = `SET packed = x'ff' WHERE`;
  tamper(server, `UPDATE replay_actions ${damage} replay = '${bo.view.round.replay}'`);
  expect((await seenBy(makeSecret())).ghosts).toMatchObject([{ timeMs: 9000 }]);
  tamper(server, `UPDATE records ${damage} time_ms = 9000`);
  expect(await tableOf(bo)).toEqual([[1, 'Bo', 7000]]);
});

test("a player's own challenges are listed, the latest first", async () => {
  const { server, clock, ada, challenge, accept } = await adasChallenge();
  await clearIn(7000, await accept('Bo'), clock);
  const { token } = ada;
  const room = await createRoom(server.url, { layout: { rows: ROWS } });
  const again = await enter(room.url, { token });
  await clearIn(3000, again, clock);
  const later = await createChallenge(server.url, token, again.view.round.replay);

  expect(await fetchOwnChallenges(server.url, token)).toMatchObject([
    { id: later.id, tries: 1, own: { place: 1, timeMs: 3000, known: true } },
    { id: challenge.id, tries: 2, own: { place: 2, timeMs: 9000 } },
  ]);
  expect(await fetchOwnChallenges(server.url, makeSecret())).toEqual([]);
});

test('deleting your data takes your try and your ghost off the table, and your name off the link', async () => {
  const { server, clock, ada, challenge, accept, seenBy, tableOf } = await adasChallenge();
  const bo = await accept('Bo');
  await clearIn(12_000, bo, clock);
  expect((await seenBy(makeSecret())).ghosts).toHaveLength(2);

  await deleteProfile(server.url, ada.token);
  expect(await tableOf(bo)).toEqual([[1, 'Bo', 12_000]]);
  const left = { tries: 1, challenger: null, ghosts: [{ name: 'Bo' }] };
  expect(await seenBy(makeSecret(), challenge.own.player)).toMatchObject(left);
  expect(await titleOf(challenge.url)).not.toContain('Ada');
});

test('a backup keeps the table, and retention takes a challenge once nobody opens it', async () => {
  const { server, clock, ada, challenge, accept } = await adasChallenge();
  await clearIn(7000, await accept('Bo'), clock);
  const before = await fetchChallenge(server.url, ada.token, challenge.id);
  const backup = new PassThrough();
  const [bytes] = await Promise.all([
    buffer(backup),
    backUp(parseConfig({ DATA_DIR: server.folder }), backup),
  ]);
  const DATA_DIR = join(scratchFolder(), 'restored');
  await restore(parseConfig({ DATA_DIR }), Readable.from([bytes]));

  const copy = await openServer({ env: { DATA_DIR, RETENTION_DAYS: '30' } });
  const look = () => fetchChallenge(copy.url, ada.token, challenge.id);
  expect(await look()).toEqual({ ...before, url: expect.any(String) });
  const wait = async (days) => {
    copy.clock.advance(days * DAY_MS);
    await copy.restart();
    await copy.restart();
  };
  for (const days of [20, 20]) {
    await wait(days);
    expect((await look()).id).toBe(challenge.id);
  }
  await wait(32);
  await expect(look()).rejects.toMatchObject({ status: 404, code: 'unknown-challenge' });
});

test('only your own round, played alone or as a race, and not too large, becomes a challenge', async () => {
  const { server, clock, clients } = await openRoom();
  const [ada] = clients;
  const make = (token, replay) => createChallenge(server.url, token, replay);
  await clearIn(1000, ada, clock);
  const { replay } = ada.view.round;
  await expect(make(ada.token, replay)).rejects.toThrow('Only co-op played alone');
  await expect(make(makeSecret(), replay)).rejects.toMatchObject({ code: 'not-your-round' });
  await expect(make(ada.token, 'no\0such')).rejects.toMatchObject({ code: 'unknown-replay' });

  const rows = Array.from({ length: 101 }, (_, y) => (y === 1 ? '*' : '.').repeat(100));
  const giant = await enter((await createRoom(server.url, { layout: { rows } })).url);
  await giant.reveal(0);
  await giant.send({ type: 'resign' });
  await expect(make(giant.token, giant.view.round.replay)).rejects.toThrow('10000 cells at most');
  expect((await fetch(`${server.url}c/nothing`)).status).toBe(404);
});

test("challenges and tries come out of an address's new rooms", async () => {
  const env = { MAX_ADDRESS_NEW_ROOMS: '3' };
  const { server, challenge, accept } = await adasChallenge({ server: { env } });
  const bo = await accept('Bo');
  const limited = { status: 429, code: 'rate-limited' };
  await expect(accept('Cy')).rejects.toMatchObject(limited);
  await expect(createRoom(server.url, sizeOf(ROWS))).rejects.toMatchObject(limited);
  expect((await openTry(server.url, bo.token, challenge.id)).id).toBe(bo.view.keys.play);
});
