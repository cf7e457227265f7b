// Playing alone: Solo, progress, a challenge and the daily board.
import { layFixedStart, PRESETS } from '@sappers/model';
import { createChallenge, makeSecret, openDaily, uploadRound } from '@sappers/sdk';
import { seeded } from '../../support/seeded.ts';
import { clear, enter, openServer, reveal } from '../../support/table.ts';
import { ABANDONED, uploadOf, winIn } from '../../support/uploads.ts';
import { BOARD, guestNamed, LAST_SAFE, roomOn } from '../rooms.ts';
import { PLAYABLE, RESULT } from './rooms.ts';
import { TYPED } from './tourist.ts';

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

export async function solo(tourist) {
  const server = await openServer();
  await tourist.arrive(`${server.url}solo`);
  const { page } = tourist;
  await tourist.stop('solo', PLAYABLE);
  await tourist.dialog('solo: change game', 'Menu', 'Change game');
  await page.getByLabel(tourist.patternOf('start here')).click();
  await page.getByLabel(tourist.patternOf('empty')).first().waitFor();
  await tourist.press('Pause');
  await tourist.stop('solo: paused', 'Resume');
  await tourist.press('Resume');
  await tourist.see(PLAYABLE);

  // Some cell is a mine. The round then waits on the device, since its upload is cut off.
  await page.route('**/api/me/rounds', (route) => route.abort());
  for (const cell of await page.locator('[role=gridcell]').all()) {
    if (await page.locator(RESULT.css).isVisible()) break;
    await cell.click({ force: true });
  }
  await tourist.stop('solo: over', RESULT);
  await tourist.dialog('solo: figures', 'Menu', 'Figures and replay');

  await page.route('**/api/**', (route) => route.abort());
  await page.goto(`${server.url}me`);
  await tourist.see('Waiting on this device');
  await tourist.stop('offline: your games', 'Your games couldn’t be loaded');
  // The offer needs a service worker, and a real one would fetch the language past the test's route.
  const script = await page.addInitScript(() => {
    Object.defineProperty(navigator.serviceWorker, 'controller', { value: {} });
  });
  await page.goto(server.url);
  await script.dispose();
  await tourist.stop('offline: home', 'Play Solo');
}

export async function progress(tourist) {
  const { url } = await openServer();
  const token = makeSecret();
  const play = (actions, ageMs) => uploadRound(url, token, uploadOf(actions, { ageMs }));
  await play(ABANDONED, 2 * WEEK_MS);
  await play(winIn(1000, { type: 'hint', at: 1500, seat: 1 }), 2 * WEEK_MS);
  await play(winIn(8000), WEEK_MS);
  await play(winIn(4000), 0);
  await tourist.arrive(`${url}me`, { as: { token } });
  await tourist.see({ css: '.round-line' });
  await tourist.stop('progress', { css: 'sappers-progress svg' });
}

export async function challenge(tourist) {
  const server = await openServer({ layouts: [BOARD] });
  const link = await roomOn(server);
  const sara = await guestNamed(TYPED.arabic, link);
  const win = async (player, tookMs) => {
    await reveal(player, 'E5');
    server.clock.advance(tookMs);
    await reveal(player, ...LAST_SAFE);
  };
  await win(sara, 9000);
  await tourist.arrive(link, { as: sara });
  await tourist.stop('a win alone', 'Beat my time');
  await tourist.open('Beat my time');
  await tourist.stop('a challenge’s link', 'See the table');

  const { id } = await createChallenge(server.url, sara.token, sara.view.round.replay);
  const zoe = await guestNamed(TYPED.own, await roomOn(server));
  await tourist.arrive(`${server.url}c/${id}`, { as: zoe });
  await tourist.stop('a challenge', 'Take your try');
  await tourist.press('Take your try');
  await tourist.stop('a try', { css: '.ghosts li' });
  await win(await enter(tourist.page.url(), { token: zoe.token }), 7000);
  await tourist.stop('a try is over', 'See the table');
  await tourist.press('See the table', 'link');
  await tourist.stop('a challenge’s table', { css: 'tbody tr' });
  await tourist.page.goto(`${server.url}me`);
  await tourist.stop('your challenges', 'Your challenges');
}

export async function daily(tourist) {
  const board = layFixedStart(PRESETS.intermediate, seeded(1));
  const env = { MAX_COMMAND_BURST: '10000' };
  const server = await openServer({ layouts: [board.minefield.toRows()], env });
  const play = async (token, tookMs) => {
    const player = await enter((await openDaily(server.url, token)).url, { token });
    await clear(player, board, server.clock, tookMs);
  };
  await play(makeSecret(), 31_000);
  const token = makeSecret();
  await tourist.arrive(server.url, { as: { token }, timezoneId: 'UTC' });
  await tourist.press('Play today’s board');
  await tourist.stop('the daily board', PLAYABLE);
  await play(token, 45_000);
  await tourist.stop('the daily board is cleared', 'Compare');
  await tourist.press('Compare', 'link');
  await tourist.stop('the day’s times', 'Share your result');
  await tourist.dialog('sharing the day', 'Share your result');
  await tourist.page.goto(server.url);
  await tourist.stop('home, after the daily board', 'Share');
}
