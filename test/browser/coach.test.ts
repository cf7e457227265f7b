import { expect, test } from 'vitest';
import { buttonOf, cellOf, describeInBrowser, visit } from '../support/browser.ts';
import { flag as flagBySdk } from '../support/table.ts';
import {
  chooseFromMenu,
  CONNECTION_LOST,
  LAST_SAFE,
  flag,
  guestNamed,
  open,
  playable,
  roomOn,
  sees,
  serve,
  unfoldPanel,
} from './rooms.ts';

/** Asks for a hint, then for its move, and gives that move's cell. */
async function moveHinted(page, kind) {
  await buttonOf(page, 'Hint').click();
  await buttonOf(page, 'Show me').click();
  const move = await page.getByText(/^[A-I]\d is (a mine|safe)\.$/).textContent();
  expect(move).toMatch(kind);
  return move.slice(0, 2);
}

describeInBrowser('never forced to guess', () => {
  test('settings that allow no no-guess board say so at once, and offer two ways out', async () => {
    const server = await serve({ layouts: undefined });
    const ada = await visit(server.url);
    await ada.getByRole('radio', { name: 'Custom' }).check();
    const mines = ada.getByRole('spinbutton', { name: 'Mines' });
    await mines.fill('150');
    await sees(ada, /a board that needs no guess can have 1 to \d+ mines/);
    expect(await buttonOf(ada, 'Play').isDisabled()).toBe(true);
    await ada.getByRole('button', { name: /^Use \d+ mines$/ }).click();
    expect(Number(await mines.inputValue())).toBeLessThan(150);
    expect(await buttonOf(ada, 'Play').isDisabled()).toBe(false);

    await mines.fill('');
    await sees(ada, 'A board needs whole numbers');
    await mines.fill('999');
    await buttonOf(ada, 'Allow guessing').click();
    await sees(ada, 'will have 230 mines, not 999');
    await buttonOf(ada, 'Play').click();
    await sees(ada, 'May need guesses');
    await sees(ada, 'This board has 230 mines');
  });

  test('a hint points at where to look, then shows the move, and is counted once', async () => {
    const ada = await visit(await roomOn(await serve()));
    await open(ada, 'E5');
    for (const mine of ['A1', 'B1', 'H1', 'I1']) await flag(ada, mine);
    await buttonOf(ada, 'Hint').click();
    await sees(ada, /^Look at the \d at [A-I]8/);
    expect(await ada.getByText(/is a mine\.|is safe\./).count()).toBe(0);
    await buttonOf(ada, 'Hint').click();
    const move = ada.getByText(/^[A-I]9 is a mine\.$/);
    await flag(ada, (await move.textContent()).slice(0, 2));
    await move.waitFor({ state: 'detached' });

    await open(ada, 'B9', 'E9', 'H9');
    await buttonOf(ada, 'Figures and replay').click();
    await sees(ada, '1 hint');
  });

  test('"Just begin" goes when any cell opens, and a player who never flags gets safe cells', async () => {
    const ada = await visit(await roomOn(await serve(), { noGuess: false }));
    await playable(ada);
    await buttonOf(ada, 'Hint').click();
    await sees(ada, 'Just begin.');
    await open(ada, 'E4');
    await ada.getByText('Just begin.').waitFor({ state: 'detached' });

    await moveHinted(ada, /is a mine/);
    for (let left = LAST_SAFE.length; left > 0; left--)
      await open(ada, await moveHinted(ada, /is safe/));
    await sees(ada, 'Board cleared!');
  });

  test('a hint comes while the server is away, and is counted once however often it is asked for', async () => {
    const server = await serve();
    const ada = await visit(await roomOn(server), { expected: [CONNECTION_LOST] });
    const solver = ada.waitForEvent('worker');
    await open(ada, 'E5');
    await solver;
    await ada.waitForLoadState('networkidle');
    await server.stop();
    await sees(ada, 'Reconnecting…');

    await moveHinted(ada, /is a mine/);
    const safe = await moveHinted(ada, /is safe/);
    await buttonOf(ada, 'Close').click();
    await buttonOf(ada, 'Hint').click();
    await sees(ada, `${safe} is safe.`);

    await server.start();
    await open(ada, ...LAST_SAFE);
    await buttonOf(ada, 'Figures and replay').click();
    await sees(ada, '2 hints');
  });

  test('the review judges each mine on the board as it stood', async () => {
    const link = await roomOn(await serve(), { lives: 2 });
    const ada = await visit(link);
    await open(ada, 'E5');
    const bo = await guestNamed('Bo', link);
    await open(ada, 'B1');
    await flagBySdk(bo, 'B9');
    await cellOf(ada, 'B9', 'flag').waitFor();
    await cellOf(ada, 'A8').click();
    await sees(ada, 'Out of lives');

    await buttonOf(ada, 'Review').click();
    await sees(ada, '1/2 · You hit B1.');
    await sees(ada, 'It could be proven a mine.');
    await cellOf(ada, 'B9', 'hidden').waitFor();
    await buttonOf(ada, 'Next').click();
    await sees(ada, 'The chord trusted Bo’s wrong flag on B9.');
    await cellOf(ada, 'A9', 'hidden').waitFor();
    await buttonOf(ada, 'Close').click();
    await cellOf(ada, 'A9', 'exploded mine').waitFor();
  });

  test('a bot joins as a teammate, is marked as one, and plays', async () => {
    const ada = await visit(await roomOn(await serve()));
    await open(ada, 'E5', 'B9');
    await unfoldPanel(ada);
    await chooseFromMenu(ada, 'Add a bot');
    await ada.getByRole('button', { name: /^Hard\b/ }).click();
    await sees(ada.locator('.roster'), /^Bot · /);
    await sees(ada, 'Board cleared!');
  });

  test('the tutorial is played to its end, and forgives a mine', async () => {
    const server = await serve();
    const ada = await visit(`${server.url}how-to-play`);
    await open(ada, 'B2');
    await sees(ada, 'A number counts mines');
    await cellOf(ada, 'D3').click();
    await sees(ada, 'That would have been a mine');
    await flag(ada, 'D3');
    await open(ada, 'D4');
    await sees(ada, 'A shortcut');
    await cellOf(ada, 'E2').click();
    await sees(ada, 'Now clear the rest');
    await open(ada, 'H3', 'H4', 'F5');
    await sees(ada, 'That’s the whole game');
    await buttonOf(ada, 'Play Beginner').click();
    await ada.waitForURL(/\/r\//);
    await cellOf(ada, 'I9').waitFor();
    expect(await ada.locator('[role=gridcell]').count()).toBe(81);
  });

  test('the tutorial names the player’s own buttons, beside the board on a low screen', async () => {
    const ada = await visit(`${(await serve()).url}how-to-play`, {
      viewport: { width: 640, height: 360 },
      preferences: { swapButtons: true, chordOnClick: false },
    });
    const follow = async (task, cell, click) => {
      const { y, height } = await ada.getByText(task).boundingBox();
      expect(y + height).toBeLessThan(360);
      await cellOf(ada, cell).click(click);
    };
    await follow('Right-click the marked cell', 'B2', { button: 'right' });
    await follow('Left-click it', 'D3');
    await follow('Open it.', 'D4', { button: 'right' });
    await follow('with the middle one', 'E2', { button: 'middle' });
    await sees(ada, 'Now clear the rest');
    expect(await ada.evaluate(() => scrollY)).toBe(0);
  });
});
