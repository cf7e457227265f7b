import { expect, test } from 'vitest';
import {
  buttonOf,
  cellOf,
  describeInBrowser,
  visit,
  WITH_MOTION_AND_SOUND,
} from '../support/browser.ts';
import { sizeOf } from '../support/server.ts';
import { openServer, reveal, startRound } from '../support/table.ts';
import { playable, BOARD, changeGame, flag, guestNamed, LAST_SAFE, open } from './rooms.ts';
import {
  rename,
  roomOn,
  say,
  sees,
  serve,
  visitorNamed,
  watchLinkOf,
  unfoldPanel,
} from './rooms.ts';

/** Eleven mines, so that six win a hunt. */
const HUNTING_GROUND = BOARD.with(8, '*****.**.');

describeInBrowser('playing together', () => {
  test('two players share a link, win a co-op round through a reload, and then race', async () => {
    const server = await serve();
    const ada = await visit(server.url, {
      ...WITH_MOTION_AND_SOUND,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await ada.getByRole('radio', { name: 'Beginner' }).check();
    await buttonOf(ada, 'Play').click();
    await unfoldPanel(ada);
    await buttonOf(ada, 'Copy').click();
    const copied = new URL(await ada.evaluate(() => navigator.clipboard.readText()));
    expect(copied.pathname).toBe(new URL(ada.url()).pathname);
    const bo = await visit(ada.url(), WITH_MOTION_AND_SOUND);
    await rename(bo, 'Bo');

    await open(ada, 'E5');
    await flag(bo, 'A9');
    await cellOf(ada, 'A9', 'flag.*Bo').waitFor();
    await bo.reload();
    await cellOf(bo, 'A9', 'flag').waitFor();
    await open(bo, 'B9', 'E9');
    await open(ada, 'H9');
    for (const player of [ada, bo]) await sees(player, 'Board cleared!');
    expect(await ada.locator('.roster li').count()).toBe(2);

    await changeGame(ada, 'Race');
    await buttonOf(bo, 'I’m ready').click();
    await sees(ada, '1 of 1 ready');
    await buttonOf(ada, 'Start').click();

    await open(bo, ...LAST_SAFE);
    await sees(ada, 'Ends in');
    await cellOf(ada, 'B9', 'hidden').waitFor();
    await ada.reload();
    await open(ada, ...LAST_SAFE);
    await sees(bo, 'You win!');
    await sees(ada, 'Bo wins');

    await buttonOf(ada, 'Rematch').click();
    await sees(bo, 'Get ready…');
  });

  test('players who have left are still named after a reload, and in the replay', async () => {
    const server = await openServer({ layouts: [BOARD] });
    const link = await roomOn(server, { mode: 'race' });
    const bo = await guestNamed('Bo', link);
    const cleo = await guestNamed('Cleo', link);
    const ada = await visit(link);
    await sees(ada, 'Waiting for Bo');
    await startRound(server.clock, bo);
    await reveal(bo, ...LAST_SAFE);
    await bo.send({ type: 'stop' });
    await Promise.all([bo, cleo].map((guest) => guest.send({ type: 'leave' })));

    await ada.reload();
    await sees(ada, 'Bo wins');
    await sees(ada.locator('.podium'), 'Cleo');
    const replay = await ada.getByRole('link', { name: 'Watch the replay' }).getAttribute('href');
    await buttonOf(ada, 'Rounds').click();
    await sees(ada, 'Won by Bo');
    await ada.goto(new URL(`/${replay}`, link).href);
    await sees(ada, 'Cleo');
  });

  test('with open boards, a watcher chooses whose board to follow', async () => {
    const server = await openServer({ layouts: [BOARD] });
    const link = await roomOn(server, { mode: 'race', openBoards: true });
    const ada = await guestNamed('Ada', link);
    const bo = await guestNamed('Bo', link);
    const watcher = await visit(new URL(ada.view.keys.watch, link).href);
    await startRound(server.clock, ada, bo);
    await reveal(bo, 'B9');
    await cellOf(watcher, 'E5', 'empty').waitFor();
    await cellOf(watcher, 'B9', 'hidden').waitFor();
    await watcher.getByRole('button', { name: /^Bo \d+%/ }).click();
    await cellOf(watcher, 'B9', '2').waitFor();
  });

  test('three players and a watcher go through all four modes in one room', async () => {
    const server = await serve({ layouts: [BOARD, HUNTING_GROUND] });
    const link = await roomOn(server);
    const players = [];
    for (const name of ['Ada', 'Bo', 'Cleo']) players.push(await visitorNamed(name, link));
    const [ada, bo, cleo] = players;
    const watcher = await visit(await watchLinkOf(ada));
    await sees(ada, '1 watching');

    await open(ada, 'E5', 'B9');
    await say(bo, 'is e9 safe?');
    await buttonOf(cleo.getByRole('log'), 'e9').click();
    // After the mouse, the first press only shows which cell the keys are on.
    await cleo.getByRole('grid').press('Space');
    await cleo.keyboard.press('Space');
    await cellOf(watcher, 'E9', '2').waitFor();
    await open(bo, 'H9');
    await sees(watcher, 'Board cleared!');
    expect(await watcher.getByRole('textbox').count()).toBe(0);
    expect(await watcher.content()).not.toContain(link.split('/').at(-1));

    await changeGame(ada, 'Race');
    await buttonOf(ada, 'Start').click();
    await playable(cleo);
    await sees(watcher, 'The boards stay secret');
    expect(await watcher.getByRole('gridcell').count()).toBe(0);
    for (const racer of [cleo, ada, bo]) await open(racer, ...LAST_SAFE);
    await sees(watcher, 'Cleo wins');

    await changeGame(ada, 'Contest');
    await buttonOf(ada, 'Start').click();

    await open(cleo, 'A9');
    await sees(cleo, /Frozen for \d s/);
    const rule = bo.getByText('A point for each cell you open.');
    await rule.waitFor();
    await open(bo, 'B9', 'E9');
    await rule.waitFor({ state: 'detached' });
    await open(ada, 'H9');
    await sees(watcher, 'Bo wins');
    await sees(cleo, '3rd of 3');

    await changeGame(ada, 'Hunt', sizeOf(HUNTING_GROUND));
    await buttonOf(ada, 'Start').click();
    await sees(watcher, 'You are watching.');
    const roleOf = async (page) => {
      const prompt = page.getByText(/Your turn|’s turn|in the queue/).first();
      return prompt.textContent();
    };
    const roles = await Promise.all(players.map(roleOf));
    const first = players[roles.findIndex((role) => role.includes('Your turn'))];
    const second = players[roles.findIndex((role) => role.includes('’s turn'))];
    expect(roles.filter((role) => role.includes('in the queue'))).toHaveLength(1);
    await open(first, 'A1', 'C1');
    await buttonOf(second, 'Bomb').click();
    await open(second, 'C9');
    await sees(watcher, '5/6');
    await open(first, 'F9');
    await sees(second, 'Your turn');
    await open(second, 'G9');
    await sees(second, 'You win!');

    await buttonOf(watcher, 'Rounds').click();
    await expect.poll(() => watcher.locator('.past-rounds li').count()).toBe(4);
    await sees(watcher, 'Co-op: 1 win, 0 losses');
  }, 120_000);
});
