import { fetchHistory, fetchProfile, fetchTallies, makeSecret, uploadRound } from '@sappers/sdk';
import { expect, test } from 'vitest';
import { tamper } from '../support/server.ts';
import { openServer } from '../support/table.ts';
import { ABANDONED, LOSS, reveal, uploadOf, winIn } from '../support/uploads.ts';

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

async function player() {
  const server = await openServer();
  const token = makeSecret();
  const play = async (actions, options) => {
    const upload = uploadOf(actions, options);
    await uploadRound(server.url, token, upload);
    return upload.id;
  };
  return { server, url: server.url, token, play };
}

test('each kind of game has its counts and streaks, and times from wins without help', async () => {
  const { server, url, token, play } = await player();
  const pause = [1500, 1500].map((at, nth) => ({ type: ['pause', 'resume'][nth], at }));
  await play(winIn(9000));
  await play(winIn(1000, { type: 'hint', at: 1500, seat: 1 }));
  await play(winIn(1000, ...pause));
  await play(winIn(1000, reveal(1500, 1)), { lives: 3 });
  // What has been added up so far is kept, and later rounds are added to it.
  await fetchTallies(url, token);
  await play(LOSS);
  await play(ABANDONED);
  const best = await play(winIn(5000), { ageMs: WEEK_MS });
  await play(winIn(7000));
  await play([...LOSS.slice(0, 2), reveal(2000, 1)], { rows: ['.*...', '*....', '.....'] });

  const [other, tally] = await fetchTallies(url, token);
  expect(other).toMatchObject({ game: { height: 3 }, played: 1, won: 0, best: null, weeks: [] });
  const monday = Date.UTC(2027, 0, 11);
  expect(tally).toEqual({
    game: {
      ...{ mode: 'coop', width: 5, height: 5, mines: 3 },
      ...{ noGuess: false, hard: false, alone: true, origin: 'random' },
    },
    ...{ played: 8, won: 6, helped: 3, abandoned: 1, streak: 2, longestStreak: 4 },
    ...{ clears: 3, timeMs: 21_000, bbbv: 6, best: { replay: best, timeMs: 5000 } },
    weeks: [
      { start: monday - WEEK_MS, clears: 1, timeMs: 5000, bbbv: 2 },
      { start: monday, clears: 2, timeMs: 16_000, bbbv: 4 },
    ],
  });

  tamper(server, `UPDATE summaries SET json = '{}'`);
  expect(await fetchTallies(url, token)).toEqual([other, tally]);
});

test.each([`packed = x'ff'`, `packed = NULL, json = '{'`, `packed = NULL, json = '{}'`])(
  'a record with %s is left out, and costs its player nothing else',
  async (damage) => {
    const { server, url, token, play } = await player();
    const [good, bad] = [await play(winIn(1000)), await play(winIn(2000))];
    await fetchTallies(url, token);
    tamper(server, `UPDATE records SET ${damage} WHERE replay = '${bad}'`);
    tamper(server, `UPDATE summaries SET json = '{'`);

    expect(await fetchProfile(url, token)).toMatchObject({ rounds: 1, recent: [{ replay: good }] });
    expect(await fetchTallies(url, token)).toMatchObject([{ played: 1 }]);
    expect((await fetchHistory(url, token)).rounds).toMatchObject([{ replay: good }]);
    const headers = { authorization: `Bearer ${token}` };
    const csv = await (await fetch(`${url}api/me/rounds?format=csv`, { headers })).text();
    expect(csv.trim().split('\r\n').slice(1)).toEqual([expect.stringContaining(good)]);
  },
);

test('the history pages through every round once, also where the first release dated them alike', async () => {
  const { server, url, token, play } = await player();
  const ids = [];
  while (ids.length < 120) ids.unshift(await play(winIn(1000 + ids.length)));
  tamper(server, 'UPDATE records SET ended_at = 1');

  const seen = [];
  for (let before; before !== null;) {
    const { rounds, next } = await fetchHistory(url, token, before);
    seen.push(...rounds.map(({ replay }) => replay));
    before = next;
  }
  expect(seen).toEqual(ids);
  expect(await fetchTallies(url, token)).toMatchObject([{ played: 120 }]);
  await expect(fetchHistory(url, token, 'soon')).rejects.toThrow('next');

  const headers = { authorization: `Bearer ${token}` };
  const csv = await (await fetch(`${url}api/me/rounds?format=csv`, { headers })).text();
  const [header, first, ...rest] = csv.trim().split('\r\n');
  const row = Object.fromEntries(header.split(',').map((name, n) => [name, first.split(',')[n]]));
  expect(row).toMatchObject({ won: 'true', seconds: '1.119', '3bv': '2', on_device: 'true' });
  expect(row.replay).toBe(`"${url}replay/${ids[0]}"`);
  expect(rest).toHaveLength(119);
});
