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

/** Ada has begun a round. `asked` holds the mine count of each board that was made for the room. */
async function begun(request) {
  const asked = [];
  const prepare = async (settings) => {
    asked.push(settings.mines);
    return packLayout(layFixedStart(settings, seeded(asked.length)), compress);
  };
  const [ada] = (await openRoom({ ...NO_GUESS, ...request, boards: { prepare } })).clients;
  await inPhase(ada, 'running');
  expect(asked).toHaveLength(1);
  await ada.reveal(0);
  const phases = [];
  ada.on('events', (events) => phases.push(...events.flatMap(({ round }) => round?.phase ?? [])));
  return { ada, asked, phases };
}

test('once a round is under way its successor is made, so Play again never waits', async () => {
  const { ada, asked, phases } = await begun();
  expect(asked).toEqual([40, 40]);

  await ada.send({ type: 'next', settings: { lives: 1 } });

  expect([phases, asked]).toEqual([['running'], [40, 40]]);
  expect(await ada.reveal(0)).toEqual(OK);
  expect(asked).toEqual([40, 40, 40]);
});

test('a board made in advance is not dealt for other settings', async () => {
  const { ada, asked } = await begun();
  await ada.send({ type: 'next', settings: { mines: 41 } });
  await inPhase(ada, 'running');
  expect(asked).toEqual([40, 40, 41]);
});

test('a large board is not made in advance', async () => {
  expect((await begun({ width: 51, height: 50, mines: 400 })).asked).toEqual([400]);
});
