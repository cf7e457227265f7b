import { join } from 'node:path';
import { createRoom, makeSecret, openDaily } from '@sappers/sdk';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { manualClock } from '../support/clock.ts';
import { AS_OPERATOR, TOKEN } from '../support/operator.ts';
import { enter, openServer } from '../support/table.ts';

const HOUR = 60 * 60 * 1000;
const DAY = 24 * HOUR;
const TWO_YEARS = 730 * DAY;
const ALL = { rooms: 2, replays: 1, players: 2, challenges: 1 };
const NONE = { rooms: 0, replays: 0, players: 0, challenges: 0 };

/** Leaves one of everything that retention deletes, and a daily board's room and player. */
async function play({ url }) {
  const ada = await enter((await createRoom(url, { noGuess: false })).url);
  await ada.reveal(0);
  await ada.send({ type: 'stop' });
  ada.close();
  await openDaily(url, makeSecret());
}

/** Read from the file, since asking the server would count as a visit. */
function rowsIn({ folder }) {
  const db = new Sqlite(join(folder, 'sappers.sqlite'), { readonly: true });
  const count = (table) => db.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
  const rows = Object.fromEntries(Object.keys(ALL).map((table) => [table, count(table)]));
  db.close();
  return rows;
}

/** A start begins with a sweep, and a stop waits for it. */
async function rowsAfterSweep(server) {
  await server.restart();
  await server.restart();
  return rowsIn(server);
}

test.each([
  ['slow', -TWO_YEARS],
  ['fast', TWO_YEARS],
])('what is played while the clock is two years %s is kept for the usual time', async (_, step) => {
  const server = await openServer({ env: { RETENTION_DAYS: '30' } });
  server.clock.step(step);
  await play(server);
  server.clock.step(-step);
  await server.restart();

  server.clock.advance(30 * DAY);
  expect(await rowsAfterSweep(server)).toEqual(ALL);
  server.clock.advance(2 * DAY);
  expect(await rowsAfterSweep(server)).toEqual(NONE);
});

test('a start with the clock two years ahead deletes nothing', async () => {
  const server = await openServer();
  await play(server);
  await server.stop();

  // A new process takes its steady time from the wall clock too.
  const clock = manualClock(server.clock.now() + TWO_YEARS);
  const ahead = await openServer({ env: { DATA_DIR: server.folder }, clock });
  await ahead.restart();

  expect(rowsIn(server)).toEqual(ALL);
});

test('a server that is never restarted sweeps every hour', async () => {
  const server = await openServer({ env: { RETENTION_DAYS: '1' } });
  await play(server);
  await server.restart();

  await expect
    .poll(() => {
      server.clock.advance(12 * HOUR);
      return rowsIn(server);
    })
    .toEqual(NONE);
});

test('the operator sees no last visit in the future once a fast clock is corrected', async () => {
  const { url, clock } = await openServer({ env: { ADMIN_TOKEN: TOKEN } });
  clock.step(TWO_YEARS);
  await createRoom(url, { noGuess: false });
  clock.step(-TWO_YEARS);

  const { rooms } = await (await fetch(`${url}api/admin/rooms?all=true`, AS_OPERATOR)).json();

  expect(rooms).toMatchObject([{ visitedAt: clock.date() }]);
});
