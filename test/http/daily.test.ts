import { layFixedStart, PRESETS } from '@sappers/model';
import {
  deleteProfile,
  fetchChallenge,
  fetchDaily,
  fetchOwnChallenges,
  fetchProfile,
} from '@sappers/sdk';
import { fetchReplay, createChallenge, makeSecret, openDaily, openTry } from '@sappers/sdk';
import { expect, test } from 'vitest';
import { seeded } from '../support/seeded.ts';
import { clear, enter, openServer, refused } from '../support/table.ts';

const HOUR_MS = 60 * 60 * 1000;
const BOARD = layFixedStart(PRESETS.intermediate, seeded(1));
const env = { MAX_COMMAND_BURST: '10000', MAX_ADDRESS_NEW_ROOMS: '1000' };
const LOS_ANGELES = { timeZone: 'America/Los_Angeles' };

/** Its clock starts at noon UTC on 15 January 2027. */
async function openDailyServer(boards = [BOARD]) {
  const server = await openServer({ layouts: boards.map((b) => b.minefield.toRows()), env });
  const { url, clock } = server;
  const come = async (token, day) => enter((await openDaily(url, token, day)).url, { token });
  return Object.assign(server, {
    come,
    setDate: (text) => clock.step(Date.parse(text) - clock.date()),
    async play(token, day, tookMs = 5000) {
      const player = await come(token, day);
      const round = await clear(player, BOARD, clock, tookMs);
      player.close();
      return round;
    },
    streakOf: async (token, day) => (await fetchProfile(url, token, day)).daily.streak,
  });
}

test('everyone gets one try at the same board, and a request that names no day means UTC', async () => {
  const tuesday = layFixedStart(PRESETS.intermediate, seeded(2));
  const server = await openDailyServer([BOARD, tuesday]);
  const { url, clock } = server;
  const [adaToken, bobToken] = [makeSecret(), makeSecret()];

  const ada = await server.come(adaToken);
  expect(await ada.send({ type: 'next' })).toEqual(refused('round-running'));
  expect(await ada.send({ type: 'addBot', strength: 'hard' })).toEqual(refused('round-running'));
  await clear(ada, BOARD, clock, 5000);
  expect((await openDaily(url, adaToken)).id).toBe(ada.view.keys.play);
  expect((await openDaily(url, adaToken, LOS_ANGELES)).id).toBe(ada.view.keys.play);
  await server.restart();
  expect((await server.play(bobToken)).state.livesLeft).toBe(3);

  server.setDate('2027-01-16T00:00Z');
  const { daily } = await fetchProfile(url, adaToken);
  expect(daily).toEqual({ day: '2027-01-16', streak: 1, record: null });
  await clear(await server.come(adaToken), tuesday, clock, 5000);
  expect((await fetchProfile(url, adaToken)).daily).toMatchObject({
    streak: 2,
    record: { won: true },
  });
  server.setDate('2027-01-17T00:00Z');
  expect(await server.streakOf(bobToken)).toBe(0);
});

test('a board opens when its day begins anywhere, and its replays when it has ended everywhere', async () => {
  const server = await openDailyServer();
  const [token, day] = [makeSecret(), { day: '2027-01-16' }];
  server.setDate('2027-01-15T09:59:59Z');
  const notYet = { status: 403, code: 'day-not-open' };
  await expect(openDaily(server.url, token, day)).rejects.toMatchObject(notYet);
  await expect(fetchDaily(server.url, token, day)).rejects.toMatchObject(notYet);

  server.setDate('2027-01-15T10:00Z');
  await expect(openDaily(server.url, token, { ...day, ...LOS_ANGELES })).rejects.toMatchObject(
    notYet,
  );
  const { replay, origin } = await server.play(token, { timeZone: 'Pacific/Kiritimati' });
  expect(origin).toEqual({ kind: 'daily', ...day });

  server.setDate('2027-01-17T11:59:59Z');
  const early = fetchReplay(server.url, replay, token);
  await expect(early).rejects.toMatchObject({ code: 'daily-not-over' });
  server.setDate('2027-01-17T12:00Z');
  expect((await fetchReplay(server.url, replay)).layout.rows).toEqual(BOARD.minefield.toRows());
});

test.each([
  [
    'Los Angeles at 09:00, 09:00 and 18:00',
    'America/Los_Angeles',
    3,
    ['01-15T09:00-08:00', '01-16T09:00-08:00', '01-17T18:00-08:00'],
  ],
  [
    'Sydney at 20:00, 08:00 and 20:00',
    'Australia/Sydney',
    3,
    ['01-15T20:00+11:00', '01-16T08:00+11:00', '01-17T20:00+11:00'],
  ],
  [
    'either side of midnight in Kathmandu',
    'Asia/Kathmandu',
    2,
    ['01-15T23:59+05:45', '01-16T00:00+05:45'],
  ],
  [
    'around a day of 23 hours',
    'America/New_York',
    3,
    ['03-13T23:59-05:00', '03-14T23:59-04:00', '03-15T00:00-04:00'],
  ],
  [
    'in the last minute of a day of 25 hours',
    'America/New_York',
    3,
    ['11-06T00:00-04:00', '11-07T23:59-05:00', '11-08T00:00-05:00'],
  ],
  [
    'with a day missed, though under 25 hours pass',
    'Europe/London',
    1,
    ['01-15T23:59Z', '01-17T00:00Z'],
  ],
])('the streak of a player: %s', async (_, timeZone, streak, dates) => {
  const server = await openDailyServer();
  const token = makeSecret();
  for (const date of dates) {
    server.setDate(`2027-${date}`);
    await server.play(token, { timeZone });
  }
  expect(await server.streakOf(token, { timeZone })).toBe(streak);
});

test('a streak crosses the date line, there and back', async () => {
  const server = await openDailyServer();
  const token = makeSecret();
  const [auckland, honolulu] = [{ timeZone: 'Pacific/Auckland' }, { timeZone: 'Pacific/Honolulu' }];
  server.setDate('2027-01-15T09:00+13:00');
  await server.play(token, auckland);
  server.setDate('2027-01-16T09:00+13:00');
  await server.play(token, auckland);

  server.setDate('2027-01-15T20:00-10:00');
  const landed = (await fetchProfile(server.url, token, honolulu)).daily;
  expect(landed).toMatchObject({ day: '2027-01-15', streak: 2, record: { won: true } });
  server.setDate('2027-01-17T08:00-10:00');
  await server.play(token, honolulu);
  server.setDate('2027-01-18T21:00+13:00');
  await server.play(token, auckland);
  expect(await server.streakOf(token, auckland)).toBe(4);
});

test("a past day can be played, for no streak and no part in that day's comparison", async () => {
  const server = await openDailyServer();
  const token = makeSecret();
  // It is still the 14th in Honolulu, but not for this player.
  server.setDate('2027-01-15T00:30-08:00');
  const yesterday = { day: '2027-01-14', ...LOS_ANGELES };
  await server.play(token, yesterday);
  expect(await fetchDaily(server.url, token, yesterday)).toMatchObject({
    today: '2027-01-15',
    streak: 0,
    tries: 0,
    own: { cleared: true, late: true, place: null },
    times: [],
  });

  await server.play(token, LOS_ANGELES);
  expect(await server.streakOf(token, LOS_ANGELES)).toBe(1);
  const nearby = async (day) => (await fetchDaily(server.url, token, { day })).nearby;
  const late = { day: '2027-01-14', cleared: true, late: true };
  expect(await nearby('2027-01-09')).toEqual([late, { ...late, day: '2027-01-15', late: false }]);
  expect(await nearby('2027-01-08')).toEqual([late]);
  expect(await fetchOwnChallenges(server.url, token)).toEqual([]);
});

test('afterwards a player sees where their time lies, and no name', async () => {
  const server = await openDailyServer();
  const { url, clock } = server;
  const [ada, bo, cy, di, ed] = Array.from({ length: 5 }, makeSecret);
  await server.play(bo, {}, 41_200);
  await server.play(cy, {}, 125_000);
  const quitter = await server.come(di);
  await quitter.reveal(BOARD.start);
  await quitter.send({ type: 'resign' });
  // Ed thinks for an hour while the server, and so his clock, is stopped.
  const thinker = await server.come(ed);
  await thinker.reveal(BOARD.start);
  thinker.close();
  await server.restart();
  clock.advance(HOUR_MS);
  await server.play(ed, {}, 1000);
  expect(await fetchDaily(url, ada)).toMatchObject({ tries: 4, own: null, times: null });

  await server.play(ada, {}, 41_900);
  const daily = await fetchDaily(url, ada);
  expect(daily).toMatchObject({ tries: 5, streak: 1, own: { place: 2 }, replaysOpen: false });
  expect(daily.times).toEqual([
    { timeMs: 41_000, count: 2 },
    { timeMs: 120_000, count: 1 },
  ]);
  expect(JSON.stringify(daily)).not.toContain((await fetchProfile(url, bo)).name);
  expect(await fetchDaily(url, ed)).toMatchObject({
    streak: 1,
    own: { paused: true, place: null },
  });

  await deleteProfile(url, bo);
  expect(await fetchDaily(url, ada)).toMatchObject({ tries: 4, own: { place: 1 } });
});

test('no route for challenges gives a daily board, with its names and replays', async () => {
  const server = await openDailyServer();
  const token = makeSecret();
  const { replay } = await server.play(token);
  const unknown = { code: 'unknown-challenge' };
  await expect(fetchChallenge(server.url, token, '2027-01-15')).rejects.toMatchObject(unknown);
  await expect(openTry(server.url, makeSecret(), '2027-01-15')).rejects.toMatchObject(unknown);
  await expect(createChallenge(server.url, token, replay)).rejects.toMatchObject({ status: 400 });
});

test.each([
  [{ day: '2027-02-30' }, /day/],
  [{ day: 'today' }, /day/],
  [{ day: '2025-01-01' }, /365 days back/],
  [{ timeZone: 'Mars/Olympus' }, /timeZone must be/],
])('%j is refused with its cause', async (day, message) => {
  const { url } = await openDailyServer();
  for (const ask of [openDaily, fetchDaily, fetchProfile]) {
    const refusal = { status: 400, message: expect.stringMatching(message) };
    await expect(ask(url, makeSecret(), day)).rejects.toMatchObject(refusal);
  }
});
