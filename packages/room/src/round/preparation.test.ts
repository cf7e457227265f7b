import { layFixedStart } from '@sappers/model';
import { compress } from '../../../../apps/server/src/system.ts';
import { packLayout } from './pack.ts';
import { expect, test } from 'vitest';
import { openRoom } from '../../../../test/support/memory-room.ts';
import { inPhase, OK, refused } from '../../../../test/support/play.ts';
import { seeded } from '../../../../test/support/seeded.ts';

const NO_GUESS = { width: 16, height: 16, mines: 40, noGuess: true, players: 1 };

test('while a board is being made, everyone sees how far it has come, and moves are refused', async () => {
  const job = {};
  const prepare = (_, { onProgress }) =>
    new Promise((resolve) => Object.assign(job, { resolve, onProgress }));
  const [ada] = (await openRoom({ ...NO_GUESS, boards: { prepare } })).clients;

  job.onProgress(0.4);
  await ada.until(({ round }) => round.phase === 'preparing' && round.prepared === 0.4);
  expect(await ada.reveal(0)).toEqual(refused('not-running'));

  job.resolve(packLayout(layFixedStart(ada.view.round.settings, seeded(1)), compress));
  await inPhase(ada, 'running');
  expect(await ada.reveal(0)).toEqual(OK);
});

test('a host who keeps restarting has one board in the making at a time', async () => {
  const jobs = [];
  const boards = {
    prepare: (settings) => new Promise((resolve) => jobs.push({ settings, resolve })),
  };
  const [ada] = (await openRoom({ ...NO_GUESS, boards })).clients;

  for (const mines of [41, 42, 43]) await ada.send({ type: 'next', settings: { mines } });
  jobs[0].resolve();

  await expect.poll(() => jobs.map(({ settings }) => settings.mines)).toEqual([40, 43]);
});
