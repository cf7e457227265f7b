// Teams and matches from outside: making such a room, its standings, its big screen, and its place in a list.
import { createRoom, deleteProfile, fetchOwnRooms, fetchStandings } from '@sappers/sdk';
import { forgetRoom, makeSecret } from '@sappers/sdk';
import { describe, expect, test } from 'vitest';
import { enter, inPhase, LAST_SAFE_CELLS, openRoom, openServer } from '../support/table.ts';
import { reveal, startRound, turnedAway } from '../support/table.ts';

const ONE_ROUND = { mode: 'contest', match: { format: 'series', rounds: 1 } };

async function winMatch(clock, host, winner) {
  await startRound(clock, host, winner);
  await reveal(winner, ...LAST_SAFE_CELLS);
  await inPhase(host, 'ended');
}

test('a room with teams or a match is a race, unless it asks for another mode', async () => {
  const { url } = await openServer();
  expect(await createRoom(url, { teams: 3, match: { format: 'series' } })).toMatchObject({
    settings: { mode: 'race' },
    teams: 3,
    match: { format: 'series', rounds: 5 },
  });
  const layout = { rows: ['*....', '.....', '*...*'] };
  expect(await createRoom(url, { layout, teams: 2 })).toMatchObject({ teams: 2, phase: 'lobby' });
});

test('a host sets up teams and the longest mix of games in one command, with its settings', async () => {
  const { clients } = await openRoom({ players: 1, mode: 'race' });
  const [ada] = clients;
  const { settings } = ada.view.round;
  const match = { format: 'series', rounds: 20, games: Array(20).fill(settings) };
  expect(await ada.send({ type: 'next', settings, teams: 2, match })).toEqual({ ok: true });
  expect(ada.view.room).toMatchObject({ teams: 2, match });

  await ada.send({ type: 'next', settings, teams: null, match: null });
  expect([ada.view.room.teams, ada.view.room.match]).toEqual([undefined, undefined]);
});

test('teams and matches that cannot be played are refused, with the cause', async () => {
  const { url } = await openServer();
  for (const [body, cause] of [
    [{ teams: 1 }, /teams.*2/],
    [{ teams: 9 }, /teams.*8/],
    [{ teams: 2, mode: 'hunt' }, /race and contest/],
    [{ match: { format: 'league' } }, /match\.format/],
    [{ match: { format: 'series', rounds: 21 } }, /match\.rounds.*20/],
    [{ match: { format: 'series' }, mode: 'coop' }, /competitive/],
    [{ match: { format: 'series', games: [{}, { width: 5000 }] } }, /games\.1: width/],
  ]) {
    const refusal = { status: 400, code: 'invalid', message: expect.stringMatching(cause) };
    await expect(createRoom(url, body)).rejects.toMatchObject(refusal);
  }
});

describe('standings', () => {
  test('come by either link, last through a restart, and lose a deleted name', async () => {
    const { server, clock, room, clients } = await openRoom(ONE_ROUND);
    const [ada, bob] = clients;
    await ada.send({ type: 'rename', name: 'Ada' });
    await bob.send({ type: 'rename', name: 'Bob' });
    for (const winner of [bob, ada, bob]) await winMatch(clock, ada, winner);
    const { watch } = ada.view.keys;
    for (const client of clients) client.close();
    await server.restart();

    const standings = await fetchStandings(server.url, watch);
    expect(await fetchStandings(server.url, room.id)).toEqual(standings);
    expect(standings.match).toEqual(bob.view.match);
    expect(standings.matches.map(({ id }) => id)).toEqual([3, 2, 1]);
    expect(standings.winners).toMatchObject([
      { place: 1, name: 'Bob', wins: 2 },
      { place: 2, name: 'Ada', wins: 1 },
    ]);
    expect(JSON.stringify(standings)).not.toContain(room.id);

    await deleteProfile(server.url, bob.token);
    expect(JSON.stringify(await fetchStandings(server.url, watch))).not.toContain('Bob');
  });

  test("keep a muted player's name, whatever they call themselves elsewhere", async () => {
    const { server, room, clients } = await openRoom();
    const [ada, bob] = clients;
    await bob.send({ type: 'rename', name: 'Bob' });
    await ada.send({ type: 'mute', seat: 2, muted: true });
    const other = await createRoom(server.url, { mode: 'race' });
    await (await enter(other.url, { token: bob.token })).send({ type: 'rename', name: 'Rude' });
    const { score } = await fetchStandings(server.url, room.id);
    expect(score.map(({ name }) => name)).toContain('Bob');
    expect((await fetchOwnRooms(server.url, ada.token))[0].present).toEqual([]);
  });

  test('are not given by a replaced link, or in an unknown format', async () => {
    const { server, room, clients } = await openRoom();
    const statusOf = async (path) => (await fetch(`${server.url}api/rooms/${path}`)).status;
    expect(await statusOf(`${room.id}/standings?format=xml`)).toBe(400);
    await clients[0].send({ type: 'replaceLinks' });
    expect(await statusOf(`${room.id}/standings`)).toBe(404);
  });

  test('as CSV keep every name as text', async () => {
    const names = ['=1+1', 'Bob, "B"', '@x;-2', '007', '＝A1', 'Zoë'];
    const { server, clock, room, clients } = await openRoom({
      ...ONE_ROUND,
      players: names.length,
    });
    for (const [nth, name] of names.entries()) await clients[nth].send({ type: 'rename', name });
    await winMatch(clock, clients[0], clients[0]);

    const response = await fetch(`${server.url}api/rooms/${room.id}/standings?format=csv`);
    expect(response.headers.get('content-type')).toBe('text/csv; charset=utf-8');
    expect((await response.text()).split('\r\n').slice(0, 9)).toEqual([
      'table,place,name,team,points',
      `match 1,1,"'=1+1",,5`,
      `match 1,2,"Bob, ""B""",,0`,
      `match 1,2,"'@x;'-2",,0`,
      `match 1,2,"'007",,0`,
      `match 1,2,"'＝A1",,0`,
      `match 1,2,"Zoë",,0`,
      `winners,1,"'=1+1",,1`,
      `score,1,"'=1+1",,5`,
    ]);
  });
});

test('a big screen takes no seat by the play link, and goes when that is replaced', async () => {
  const { room, clients } = await openRoom({ players: 1 });
  const [ada] = clients;
  const screen = await enter(room.url, { watch: true });
  expect(screen.view).toMatchObject({ seat: null, keys: { play: null }, members: [{ seat: 1 }] });
  await ada.send({ type: 'replaceLinks' });
  await expect.poll(() => screen.status.bye?.code).toBe('unknown-room');
  expect(await turnedAway(room.url, { watch: true, token: ada.token })).toBe('unknown-room');
});

describe("a player's rooms", () => {
  const linksOf = async ({ url }, { token }) =>
    (await fetchOwnRooms(url, token)).map((room) => room.url);

  test('say who is there and how far the board is, the latest first', async () => {
    const { server, clock, room, clients, watchLink } = await openRoom();
    const [ada, bob] = clients;
    await ada.send({ type: 'rename', name: 'Ada' });
    clock.advance(31_000);
    await reveal(ada, 'D3');
    const other = await createRoom(server.url, { mode: 'race' });
    await enter(other.url, { token: bob.token });

    expect(await fetchOwnRooms(server.url, bob.token)).toMatchObject([
      { url: other.url, cleared: 0, present: [] },
      { url: room.url, players: 2, present: ['Ada'], cleared: expect.closeTo(25 / 31) },
    ]);
    expect(await linksOf(server, await enter(watchLink))).toEqual([]);
    expect(await linksOf(server, { token: makeSecret() })).toEqual([]);
  });

  test('lose one that is forgotten, until the next visit', async () => {
    const { server, room, clients } = await openRoom();
    const [ada, bob] = clients;
    bob.close();
    await ada.until(({ members }) => !members[1].online);
    await forgetRoom(server.url, bob.token, room.id);
    expect([await linksOf(server, ada), await linksOf(server, bob)]).toEqual([[room.url], []]);
    expect((await enter(room.url, { token: bob.token })).view.seat).toBe(2);
    expect(await linksOf(server, bob)).toEqual([room.url]);
  });

  test('give no link to whoever was removed, has left, or was away when it was replaced', async () => {
    const { server, clients } = await openRoom({ players: 4 });
    const [ada, removed, leaver, away] = clients;
    await ada.send({ type: 'remove', seat: 2 });
    await leaver.send({ type: 'leave' });
    for (const gone of [removed, leaver]) expect(await linksOf(server, gone)).toEqual([]);

    away.close();
    await ada.until(({ members }) => !members.at(-1).online);
    await ada.send({ type: 'replaceLinks' });
    expect(await linksOf(server, away)).toEqual([]);
    expect(await linksOf(server, ada)).toEqual([`${server.url}r/${ada.view.keys.play}`]);
  });
});
