import { layFixedStart, PRESETS } from '@sappers/model';
import { createChallenge, makeSecret, openDaily } from '@sappers/sdk';
import { describe, expect, test } from 'vitest';
import { BOARD, guestNamed, LAST_SAFE, roomOn } from '../browser/rooms.ts';
import { seeded } from '../support/seeded.ts';
import { clear, enter, inPhase, openServer, reveal, startRound } from '../support/table.ts';
import { ENGINES } from './webdriver.ts';
import { button, cell, openWindow } from './window.ts';

const PLAYABLE = ['[role=grid][aria-readonly=false]', ''];

/** A window whose player has this token. */
async function signIn(engine, server, token) {
  const page = await openWindow(engine);
  await page.go(`${server.url}how-to-play`);
  await page.evaluate((secret) => localStorage.setItem('sappers.token', secret), token);
  return page;
}

/** Waits for an element, on a page that is no wider than its window. */
async function look(page, name, target) {
  await page.boxOf(target);
  await page.screenshot(name);
  const overflow = () => document.documentElement.scrollWidth - innerWidth;
  expect(await page.evaluate(overflow), name).toBeLessThanOrEqual(0);
}

describe.each(Object.keys(ENGINES))('in %s', (engine) => {
  test('Ada plays Solo, the daily board and a challenge, and finds them in her games', async () => {
    const daily = layFixedStart(PRESETS.intermediate, seeded(1));
    const layouts = [daily.minefield.toRows(), BOARD];
    const server = await openServer({ layouts, env: { MAX_COMMAND_BURST: '10000' } });
    const token = makeSecret();
    const ada = await signIn(engine, server, token);

    await ada.go(`${server.url}solo`);
    await ada.click(cell('\\w+', '.*start here'));
    await look(ada, 'solo', cell('\\w+', 'empty'));

    const { url } = await openDaily(server.url, token);
    await ada.go(url);
    await ada.boxOf(PLAYABLE);
    await clear(await enter(url, { token }), daily, server.clock, 45_000);
    await look(ada, 'daily', button('Compare'));
    await ada.click(button('Compare'));
    await look(ada, 'daily-times', button('Share your result'));

    const bo = await guestNamed('Bo', await roomOn(server));
    await reveal(bo, 'E5');
    server.clock.advance(9000);
    await reveal(bo, ...LAST_SAFE);
    const { id } = await createChallenge(server.url, bo.token, bo.view.round.replay);
    await ada.go(`${server.url}c/${id}`);
    await look(ada, 'challenge', button('Take your try'));
    await ada.click(button('Take your try'));
    await look(ada, 'try', ['.ghosts li', 'Bo']);

    await ada.go(`${server.url}me`);
    await look(ada, 'your-games', ['.round-line', '']);
  });

  test('teams play a series to its podium, on the big screen too, and from right to left', async () => {
    const server = await openServer({ layouts: [BOARD] });
    const match = { format: 'series', rounds: 2 };
    const link = await roomOn(server, { mode: 'race', teams: 2, match, openBoards: true });
    const players = [];
    for (const name of ['Ada', 'Bo', 'Cy', 'Di']) players.push(await guestNamed(name, link));
    const [host] = players;
    const win = async () => {
      await reveal(host, ...LAST_SAFE);
      server.clock.advance(60_000);
      await inPhase(host, 'ended');
    };
    const ada = await signIn(engine, server, host.token);
    await ada.go(link);
    await look(ada, 'teams', button('Shuffle'));
    await startRound(server.clock, ...players);
    await look(ada, 'team-race', PLAYABLE);
    await win();
    await ada.sees('After round 1');
    await ada.screenshot('table');

    await ada.go(`${link}/screen`);
    await startRound(server.clock, ...players);
    await look(ada, 'screen-round', ['[data-scene=round]', '']);
    await win();
    await look(ada, 'screen-podium', ['[data-scene=podium]', '']);

    await ada.evaluate(() => localStorage.setItem('sappers.preferences', '{"language":"ar"}'));
    await ada.go(link);
    await look(ada, 'podium-arabic', ['[dir=rtl] .match-podium', '']);
  });
});
