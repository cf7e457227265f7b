import { expect, test } from 'vitest';
import { buttonOf, cellOf, describeInBrowser, visit } from '../support/browser.ts';
import { flag as flagBySdk } from '../support/table.ts';
import {
  chooseFromMenu,
  flag,
  guestNamed,
  open,
  roomOn,
  sees,
  serve,
  unfoldPanel,
} from './rooms.ts';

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
    await ada.getByRole('button', { name: /^Hard/ }).click();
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
  });
});
