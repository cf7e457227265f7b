import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { axeViolations } from '../support/axe.ts';
import { buttonOf, cellOf, describeInBrowser, PHONE, visit } from '../support/browser.ts';
import { openServer, reveal } from '../support/table.ts';
import { BOARD, chooseFromMenu, confirm, flag, guestNamed, LAST_SAFE, open } from './rooms.ts';
import { playable, rename, roomOn, say, sees, unfoldPanel, visitorNamed } from './rooms.ts';

const COUNTDOWN_MS = 3000;
const TABLE_MS = 10_000;
const LAST_CALL_MS = 60_000;

const teamOn = (page, name) => page.getByRole('region', { name });
const rowsOf = async (page, name) =>
  (await page.getByRole('list', { name }).getByRole('listitem').allInnerTexts()).map((text) =>
    text.replace(/\s+/g, ' ').trim(),
  );
const headline = (page, name) => page.getByRole('heading', { name }).waitFor();

/** Lets the countdown of the round that is coming run out. */
async function countIn(clock, player) {
  await player.until(({ round }) => round.phase === 'countdown');
  clock.advance(COUNTDOWN_MS);
  await player.until(({ round }) => round.phase === 'running');
}

describeInBrowser('a game night', () => {
  test('two teams play a series to the podium, with a phone and the big screen', async () => {
    const { url, clock } = await openServer({ layouts: [BOARD] });
    const ada = await visit(url);
    await ada.getByRole('radio', { name: 'Race' }).check();
    await ada.getByRole('radio', { name: 'Beginner' }).check();
    await ada.getByText('Teams and matches').click();
    await ada.getByRole('radio', { name: '2 teams' }).check();
    await ada.getByRole('radio', { name: 'Series' }).check();
    await ada.getByRole('combobox', { name: 'Rounds' }).selectOption('2');
    await buttonOf(ada, 'Mix in another game').click();
    expect(await axeViolations(ada, '.new-game')).toEqual([]);
    await buttonOf(ada, 'Play').click();
    await sees(ada, '2 teams · Series of 2 rounds');
    expect(await buttonOf(ada, 'Start').isDisabled()).toBe(true);
    await rename(ada, 'Ada');
    const link = ada.url();

    // Bo types a name on his phone, and crosses over to Ada. She moves Cleo the other way.
    const bo = await visit(link, PHONE);
    await bo.getByRole('textbox', { name: 'What should we call you?' }).fill('Bo');
    await bo.keyboard.press('Enter');
    await teamOn(ada, 'Team Blue').getByText('Bo', { exact: true }).waitFor();
    const cleo = await guestNamed('Cleo', link);
    await buttonOf(bo, 'Join Team Red').tap();
    await buttonOf(teamOn(ada, 'Team Red'), 'Bo').waitFor();
    await buttonOf(teamOn(ada, 'Team Red'), 'Cleo').click();
    await buttonOf(ada, 'Move Cleo to Team Blue').click();
    await teamOn(bo, 'Team Blue').getByText('Cleo').waitFor();
    expect(await axeViolations(ada)).toEqual([]);

    await unfoldPanel(ada);
    await buttonOf(ada, 'Only to your team').click();
    await say(ada, 'I take the left');
    await unfoldPanel(bo);
    await buttonOf(bo.getByRole('complementary'), /^Chat/).tap();
    await sees(bo, 'Ada, to Team Red');
    await bo.getByRole('button', { name: 'Players and chat' }).tap();

    const screen = await visit(`${link}/screen`);
    await buttonOf(ada, 'Start').click();
    await sees(bo, 'Round 1 of 2. You play for Team Red.');
    await countIn(clock, cleo);
    expect(cleo.view.lines.filter(({ kind }) => kind === 'chat')).toEqual([]);

    // Red clears one board between them.
    await playable(ada);
    await flag(ada, 'A9');
    await cellOf(bo, 'A9', 'flag').waitFor();
    await open(ada, 'B9', 'E9');
    await expect
      .poll(() => rowsOf(bo, 'Standings'))
      .toEqual(['Team Red 66% 1st', 'Team Blue 0% 2nd']);
    await cellOf(bo, 'H9', 'hidden').tap();
    await sees(ada, 'The other teams are still racing.');
    clock.advance(LAST_CALL_MS);
    await headline(bo, 'After round 1');
    expect(await rowsOf(bo, 'Table')).toEqual([
      '1 Team Red Ada, Bo You +1 1',
      '2 Team Blue Cleo 0',
    ]);
    await sees(bo, 'Next: Round 2 of 2 · Contest · Beginner');
    expect(await axeViolations(bo)).toEqual([]);

    expect(await ada.getByRole('textbox', { name: 'Message' }).isVisible()).toBe(true);

    // The host touches nothing, and the Contest begins.
    clock.advance(TABLE_MS);
    await countIn(clock, cleo);
    await reveal(cleo, 'B9');
    await open(ada, 'E9', 'H9');
    for (const page of [ada, bo, screen]) await headline(page, 'Team Red wins the series');
    await sees(bo, 'Your team came 1st of 2.');
    expect(await axeViolations(ada)).toEqual([]);

    await buttonOf(bo, 'Last board').tap();
    await sees(bo, 'Your team wins!');
    await buttonOf(bo, 'Podium').tap();

    await buttonOf(ada.getByRole('main'), 'Matches and winners').click();
    await expect
      .poll(async () => (await rowsOf(ada, 'Winners')).sort())
      .toEqual(['1 Ada 1 win', '1 Bo 1 win']);
    expect(await axeViolations(ada, 'dialog')).toEqual([]);
    const downloading = ada.waitForEvent('download');
    await ada.getByRole('link', { name: 'Download as CSV' }).click();
    expect(readFileSync(await (await downloading).path(), 'utf8')).toContain('Cleo');

    // The race's replay has a board for each team, and teammates don't count as a tie.
    await ada.goto(`${url}replay/${cleo.view.history[1].replay}`);
    await ada.locator('.player-line').first().waitFor();
    expect(await ada.locator('.player-line bdi').allInnerTexts()).toEqual([
      'Team Red',
      'Team Blue',
    ]);
    await ada.getByRole('img', { name: /^Team Red reached 100%.* Team Blue reached 0%/ }).waitFor();
    expect(await ada.getByText('share first place').count()).toBe(0);
  }, 90_000);

  test('a host who sits out runs a knockout to the podium', async () => {
    const server = await openServer({ layouts: [BOARD] });
    const { clock } = server;
    const link = await roomOn(server, { mode: 'race' });
    const ada = await visitorNamed('Ada', link);
    const bo = await visitorNamed('Bo', link, PHONE);
    const cleo = await guestNamed('Cleo', link);
    const dev = await guestNamed('Dev', link);
    const screen = await visit(`${link}/screen`);

    await buttonOf(ada.getByRole('main'), 'Change game').click();
    await ada.getByText('Teams and matches').click();
    await ada.getByRole('radio', { name: 'Knockout' }).check();
    await buttonOf(ada, 'Set up the round').click();
    await sees(bo, 'The slowest drop out each round');
    await buttonOf(ada, 'Sit out').click();
    await sees(bo, 'Sitting out: Ada.');
    await buttonOf(ada, 'Start').click();
    await countIn(clock, cleo);
    await sees(ada, 'You are sitting out.');

    await open(bo, ...LAST_SAFE);
    clock.advance(100);
    await reveal(cleo, ...LAST_SAFE);
    clock.advance(100);
    await reveal(dev, ...LAST_SAFE);
    await sees(bo, 'Dev is out. You are through.');
    await sees(screen, 'Dev is out.');
    await headline(bo, 'After round 1');
    expect(await rowsOf(bo, 'Table')).toEqual(['1 Bo You Through', '2 Cleo Through', '3 Dev Out']);

    // A pause holds the table, through a reload too.
    await buttonOf(ada, 'Pause').click();
    await sees(bo, 'The host has paused the match.');
    clock.advance(2 * TABLE_MS);
    await bo.reload();
    await sees(bo, 'Next: The final');

    // What would end somebody's match is asked about first.
    await chooseFromMenu(bo, 'Sit out');
    await sees(bo, 'Missing a round puts you out');
    await confirm(bo, 'Cancel');
    await bo.keyboard.press('Escape');
    await chooseFromMenu(ada, 'End the match');
    await sees(ada, 'with no winner');
    await confirm(ada, 'Cancel');
    await ada.keyboard.press('Escape');

    await buttonOf(ada, 'Start now').click();
    await countIn(clock, cleo);
    await reveal(cleo, ...LAST_SAFE);
    clock.advance(100);
    await playable(bo);
    for (const cell of LAST_SAFE) await cellOf(bo, cell, 'hidden').tap();
    for (const page of [ada, bo, screen]) await headline(page, 'Cleo wins the knockout');
    expect(await rowsOf(bo, 'Podium')).toEqual(['Cleo 1st', 'Bo 2nd', 'Dev 3rd']);
    await sees(bo, 'You came 2nd of 3.');

    await buttonOf(ada, 'To the lobby').click();
    await buttonOf(bo, 'Last match: Cleo wins the knockout').waitFor();
    await ada.locator('main:focus .lobby').waitFor();
  }, 90_000);
});
