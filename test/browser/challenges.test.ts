import { layFixedStart, PRESETS } from '@sappers/model';
import { createChallenge, makeSecret, openDaily, openTry, quickPlay } from '@sappers/sdk';
import { expect, test } from 'vitest';
import { axeViolations } from '../support/axe.ts';
import { buttonOf, cellOf, describeInBrowser, visit } from '../support/browser.ts';
import { clear } from '../support/play.ts';
import { seeded } from '../support/seeded.ts';
import { enter, inPhase, openServer, reveal } from '../support/table.ts';
import { BOARD, giveUp, guestNamed, LAST_SAFE, NOT_FOUND, open, roomOn } from './rooms.ts';
import { chooseFromMenu, confirm, sees, serve, signedInAs } from './rooms.ts';
import { begin, win } from './solo.ts';

const SMALL_PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
const FORBIDDEN = /status of 403/;
const linkOf = (page, name) => page.getByRole('link', { name, exact: true });
const rowsOn = async (page) =>
  (await page.locator('tbody tr').allInnerTexts()).map((row) => row.trim().replace(/\s+/g, ' '));

describeInBrowser('a challenge', () => {
  test("Bo beats Ada's time against her ghost, and both see the table and the replays", async () => {
    const server = await openServer({ layouts: [BOARD] });
    const ada = await visit(await roomOn(server));
    await open(ada, 'E5');
    server.clock.advance(9000);
    await open(ada, ...LAST_SAFE);
    await buttonOf(ada, 'Beat my time').click();
    await ada.getByRole('textbox', { name: 'Your name on the link' }).fill('Ada <b>');
    await ada.keyboard.press('Enter');
    await sees(ada, 'Your name is saved.');
    const shared = await ada.getByRole('textbox', { name: 'Challenge link' }).inputValue();

    const bo = await visit(`${server.url}${new URL(shared).pathname.slice(1)}).`, SMALL_PHONE);
    await sees(bo, 'Ada <b> cleared this board in 9.00 s.');
    expect(await axeViolations(bo)).toEqual([]);
    await buttonOf(bo, 'Take your try').dblclick();
    const ghost = bo.getByRole('listitem').filter({ hasText: 'Ghost' });
    await ghost.getByText('0%', { exact: true }).waitFor();
    await bo.getByTitle('Change your name').click();
    await bo.getByRole('textbox', { name: 'Name' }).fill('Bo');
    await bo.keyboard.press('Enter');
    await bo.getByRole('dialog').waitFor({ state: 'detached' });
    await open(bo, 'E5');
    await ghost.getByText(/^9\d%$/).waitFor();
    expect(await ghost.innerText()).toContain('Ada <b>');
    server.clock.advance(7000);
    await open(bo, ...LAST_SAFE);
    await ghost.getByText('9.00 s').waitFor();
    expect(await axeViolations(bo, '.ghosts')).toEqual([]);
    await linkOf(bo, 'See the table').click();
    await sees(bo, 'You beat Ada <b> by 2.00 s.');
    expect(await rowsOn(bo)).toEqual(['1 Bo You 7.00 s', '2 Ada <b> 9.00 s']);
    expect(await axeViolations(bo)).toEqual([]);
    await linkOf(bo, 'Watch Ada <b>’s replay').click();
    await buttonOf(bo, 'Play this board').waitFor();

    await ada.goto(`${server.url}me`);
    await ada.getByRole('link', { name: /2nd of 2/ }).click();
    await sees(ada, 'You are 2nd of 2.');
    await linkOf(ada, 'Watch Bo’s replay').click();
    await buttonOf(ada, 'Play this board').waitFor();
  });

  test('a Solo win becomes a challenge, which says that the server did not time it', async () => {
    const server = await serve();
    const ada = await visit(`${server.url}solo`);
    await begin(ada);
    await win(ada);
    await buttonOf(ada, 'Beat my time').click();
    const link = await ada.getByRole('textbox', { name: 'Challenge link' }).inputValue();

    const bo = await visit(link);
    await sees(bo, 'They played on their own device');
    await buttonOf(bo, 'Take your try').click();
    await sees(bo, 'Ghost');
    await ada.goto(link);
    await sees(ada, 'Timed on their device');
    expect(await rowsOn(ada)).toEqual([expect.stringMatching(/^– /)]);
  });

  test("a race's replay leads to its challenge, where a try that is given up is the only one", async () => {
    const server = await openServer({ layouts: [BOARD] });
    const ada = await guestNamed('Ada', await roomOn(server, { mode: 'race' }));
    await ada.send({ type: 'start' });
    await inPhase(ada, 'countdown');
    server.clock.advance(3000);
    await inPhase(ada, 'running');
    server.clock.advance(2000);
    await reveal(ada, ...LAST_SAFE);
    const { replay } = ada.view.round;
    const { id } = await createChallenge(server.url, ada.token, replay);

    const cy = await visit(`${server.url}replay/${replay}`, { expected: [FORBIDDEN, NOT_FOUND] });
    await linkOf(cy, 'Go to the challenge').click();
    await buttonOf(cy, 'Take your try').click();
    await sees(cy, 'Get ready…');
    server.clock.advance(3000);
    await open(cy, 'B9');
    // By the page's own clock, the ghost finishes.
    await cy.getByRole('listitem').filter({ hasText: 'Ghost' }).getByText('2.00 s').waitFor();
    await giveUp(cy);
    await linkOf(cy, 'See the table').click();
    await sees(cy, /You got \d+% of the way/);
    expect(await buttonOf(cy, 'Take your try').count()).toBe(0);
    const token = await cy.evaluate(() => localStorage['sappers.token']);
    const again = await enter((await openTry(server.url, token, id)).url, { token });
    expect(again.view.round.phase).toBe('ended');

    await cy.goto(`${server.url}c/nothing`);
    await sees(cy, 'There is no challenge here');
  });
});

describeInBrowser('the daily board', () => {
  const DAILY = layFixedStart(PRESETS.intermediate, seeded(1));
  const env = { MAX_COMMAND_BURST: '10000' };

  test('follows the calendar of a player in Auckland, compares their time, and has past days', async () => {
    // It is noon UTC on 15 January, and so the 16th in Auckland.
    const server = await openServer({ layouts: [DAILY.minefield.toRows()], env });
    const play = async (token, tookMs, day = '2027-01-16') => {
      const player = await enter((await openDaily(server.url, token, { day })).url, { token });
      await clear(player, DAILY, server.clock, tookMs);
      player.close();
    };
    for (const tookMs of [31_000, 44_000, 47_000, 95_000]) await play(makeSecret(), tookMs);
    const token = makeSecret();
    await play(token, 50_000, '2027-01-15');
    const ada = await visit(server.url, {
      ...SMALL_PHONE,
      timezoneId: 'Pacific/Auckland',
      beforeLoad: signedInAs({ token }),
      expected: [FORBIDDEN],
    });
    await sees(ada, '1-day streak');
    await buttonOf(ada, 'Play today’s board').click();
    await cellOf(ada, '\\w+', 'hidden, start here').waitFor();
    await buttonOf(ada, 'Menu').click();
    await buttonOf(ada, 'Leave the room').waitFor();
    expect(await ada.getByText(/Restart|Change game|Add a bot|Invite|Room settings/).count()).toBe(
      0,
    );
    await buttonOf(ada, 'Close').click();
    await play(token, 45_000);
    await linkOf(ada, 'Compare').click();

    await sees(ada, 'You are 3rd of the 5 who cleared it.');
    await sees(ada, '2-day streak');
    await ada.getByTitle('From 0:40, where your time lies: 3 tries').waitFor();
    expect(await axeViolations(ada)).toEqual([]);
    await buttonOf(ada, 'Share your result').click();
    await sees(ada, /Sappers daily 2027-01-16\s+🚩 Cleared in 45.00 s · no mines hit\s+🔥 2-day/);
    await buttonOf(ada, 'Close').click();

    await ada.getByRole('link', { name: /January 12, 2027: not played/ }).click();
    await sees(ada, 'it counts for no streak');
    await buttonOf(ada, 'Play this board').click();
    await cellOf(ada, '\\w+', 'hidden, start here').click();
    await cellOf(ada, '\\w+', 'empty').first().waitFor();
    await giveUp(ada);
    await linkOf(ada, 'Compare').click();
    await ada.getByRole('link', { name: /January 12, 2027: not cleared/ }).waitFor();
    await linkOf(ada, 'Watch your replay').waitFor();

    await ada.goto(`${server.url}daily/2027-01-17`);
    await sees(ada, 'This day’s board isn’t open');
    await ada.goto(server.url);
    await sees(ada, 'You cleared today’s board in 45.00 s.');
    await buttonOf(ada, 'Share').click();
    await sees(ada, 'Sappers daily 2027-01-16');
  });

  test('keeps its review back until the day has ended everywhere', async () => {
    const server = await openServer({ layouts: [DAILY.minefield.toRows()] });
    const token = makeSecret();
    const { url } = await openDaily(server.url, token);
    const twin = await enter(url, { token });
    await twin.reveal(DAILY.start);
    await twin.reveal(DAILY.minefield.toRows().join('').indexOf('*'));
    await twin.send({ type: 'resign' });
    const ada = await visit(url, { beforeLoad: signedInAs(twin), expected: [FORBIDDEN] });
    await buttonOf(ada, 'Review').click();
    await sees(ada, 'This review opens once the day has ended everywhere.');
  });
});

describeInBrowser('quick play', () => {
  test('starts by itself with bots that are marked, and a latecomer is in the next round', async () => {
    const server = await openServer();
    const ada = await visit(server.url, SMALL_PHONE);
    await buttonOf(ada, 'Quick play: Race').click();
    await sees(ada, 'If nobody else comes, you play against bots.');
    server.clock.advance(5000);
    await sees(ada, 'Get ready…');
    const bots = ada.getByRole('list', { name: 'Standings' }).getByRole('img', { name: 'Bot' });
    await expect.poll(() => bots.count()).toBe(2);
    server.clock.advance(3000);
    await open(ada);

    const bo = await visit((await quickPlay(server.url, 'race')).url);
    await sees(bo, 'You are in the next one.');
    await chooseFromMenu(ada, 'End this round for everyone');
    await confirm(ada, 'End the round');
    await sees(bo, /Next round in \d s/);
    server.clock.advance(8000);
    await sees(bo, 'Get ready…');
    await expect.poll(() => bots.count()).toBe(0);
  });
});
