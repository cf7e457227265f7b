import { layFixedStart, PRESETS } from '@sappers/model';
import { createRoom, fetchProfile, fetchReplay, makeSecret } from '@sappers/sdk';
import { expect, test } from 'vitest';
import { seeded } from '../support/seeded.ts';
import { clear, enter, openServer, startRound } from '../support/table.ts';

const env = { MAX_COMMAND_BURST: '10000' };

test('a best is the fastest solo win with no mine hit, hint or known board', async () => {
  const layout = layFixedStart(PRESETS.beginner, seeded(1));
  const rows = layout.minefield.toRows();
  const { url, clock } = await openServer({ layouts: [rows], env });
  const token = makeSecret();
  const play = async (body, tookMs, meddle) => {
    const room = await createRoom(url, { ...PRESETS.beginner, ...body });
    const ada = await enter(room.url, { token });
    await ada.until(({ round }) => round.phase === 'running');
    await ada.reveal(layout.start);
    await meddle?.(ada, room);
    return clear(ada, layout, clock, tookMs);
  };

  await play({}, 9000);
  await play({}, 7000);
  await play({ noGuess: false }, 8000);
  await play({}, 1000, (ada) => ada.send({ type: 'hint' }));
  await play({}, 1000, (ada) => ada.reveal(rows.join('').indexOf('*')));
  await play({}, 1000, (_, room) => enter(room.url));
  await play({ layout: { rows } }, 1000);
  await play({}, 1000, (ada) => ada.send({ type: 'resign' }));

  const { bests, recent, rounds, wins } = await fetchProfile(url, token);
  const figures = bests.map(({ preset, record }) => [
    preset,
    record.settings.noGuess,
    record.standing.timeMs,
  ]);
  expect(figures.sort()).toEqual([
    ['beginner', false, 8000],
    ['beginner', true, 7000],
  ]);
  expect([rounds, wins, recent.length]).toEqual([8, 7, 8]);
});

test.each(['race', 'contest'])(
  'a %s that is cleared alone is a win, and one that is given up is not',
  async (mode) => {
    const layout = layFixedStart(PRESETS.beginner, seeded(1));
    const { url, clock } = await openServer({ layouts: [layout.minefield.toRows()], env });
    const ada = await enter((await createRoom(url, { ...PRESETS.beginner, mode })).url);
    await startRound(clock, ada);
    await ada.send({ type: 'resign' });
    await startRound(clock, ada);
    await clear(ada, layout, clock, 5000);

    const { rounds, wins, bests } = await fetchProfile(url, ada.token);
    expect([rounds, wins, bests.length]).toEqual([2, 1, 1]);
  },
);

test('personal routes need a token, and an unknown replay is not found', async () => {
  const { url } = await openServer();
  await expect(fetchProfile(url, '')).rejects.toMatchObject({ status: 401, code: 'no-token' });
  await expect(fetchReplay(url, 'nothing')).rejects.toMatchObject({ status: 404 });
});
