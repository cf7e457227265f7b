import { expect, test } from 'vitest';
import { axeViolations } from '../support/axe.ts';
import { buttonOf, cellOf, describeInBrowser, PHONE, visit } from '../support/browser.ts';
import { openRoom, openServer, reveal, startRound } from '../support/table.ts';
import { BOARD, changeGame, chooseFromMenu, guestNamed, LAST_SAFE, NOT_FOUND } from './rooms.ts';
import { giveUp, open, playable, roomOn, say, sees, serve } from './rooms.ts';

async function audit(page, state, part) {
  expect.soft(await axeViolations(page, part), state).toEqual([]);
}

async function auditDialog(page, state) {
  await page.locator('dialog').waitFor();
  await audit(page, state, 'dialog');
  await page.keyboard.press('Escape');
  await page.locator('dialog').waitFor({ state: 'detached' });
}

describeInBrowser('axe finds nothing, in any theme', () => {
  test('on the pages around the game', async () => {
    const server = await serve();
    const ada = await visit(server.url, { expected: [NOT_FOUND] });
    await ada.getByRole('radio', { name: 'Custom' }).check();
    await ada.getByRole('spinbutton', { name: 'Mines' }).fill('200');
    await ada.getByText('Options').click();
    await audit(ada, 'home');
    await buttonOf(ada, 'Preferences').click();
    await auditDialog(ada, 'preferences');
    await ada.getByRole('link', { name: 'How to play' }).click();
    await cellOf(ada, 'A1').waitFor();
    await audit(ada, 'how to play');
    await ada.goto(`${server.url}r/0000000000`);
    await sees(ada, 'There is no room here');
    await audit(ada, 'unknown room');
  });

  test('in the small dialogs', async () => {
    const server = await serve();
    const link = await roomOn(server);
    const ada = await visit(link);
    await playable(ada);
    await guestNamed('Bo', link);
    for (const name of ['Change your name', 'Add a bot', 'Change game', 'Keys and controls']) {
      await buttonOf(ada, name).click();
      await auditDialog(ada, name);
    }
    const steps = [
      ['Manage Bo', 'Bo'],
      ['Remove from the room', 'Remove this player?'],
      ['Remove', 'Keep them out?'],
    ];
    for (const [button, name] of steps) {
      await buttonOf(ada, button).click();
      await ada.locator(`dialog[aria-label="${name}"]`).waitFor();
      await audit(ada, name, `dialog[aria-label="${name}"]`);
    }

    await ada.keyboard.press('Escape');
    await chooseFromMenu(ada, 'Room settings');
    await auditDialog(ada, 'room settings, with a removed player');

    await ada.goto(`${server.url}me`);
    for (const name of ['Show as QR code', 'Delete my data']) {
      await buttonOf(ada, name).click();
      await auditDialog(ada, name);
    }
    await ada.goto(server.url);
    await buttonOf(ada, 'Paste a board').click();
    await auditDialog(ada, 'paste a board');
  });

  // The server's clock stands still, so no turn runs out during an audit.
  test.each([
    ['contest', BOARD, 'A point for each cell'],
    ['hunt', BOARD.with(8, '*****.**.'), '’s turn'],
  ])('in a %s, with a mine showing', async (mode, rows, prompt) => {
    const { room, clock, clients } = await openRoom({ rows, mode, players: 1 });
    const [bo] = clients;
    const ada = await visit(room.url);
    await buttonOf(ada, 'I’m ready').waitFor();
    await startRound(clock, bo);
    await sees(ada, prompt);
    expect((await reveal(bo, 'A9')).ok).toBe(true);
    await cellOf(ada, 'A9', '.* mine').waitFor();
    await audit(ada, mode);
  });

  test('in a room, its dialogs, its replay and the player’s page', async () => {
    const server = await openServer({ layouts: [BOARD] });
    const link = await roomOn(server, { lives: 1 });
    const ada = await visit(link);
    await open(ada, 'E5');
    await say(ada, 'try B9');
    await audit(ada, 'co-op');
    await buttonOf(ada, 'Invite').click();
    await auditDialog(ada, 'invite');
    await buttonOf(ada, 'Menu').click();
    await auditDialog(ada, 'menu');
    await chooseFromMenu(ada, 'Room settings');
    await auditDialog(ada, 'room settings');
    await open(ada, 'A9');
    await buttonOf(ada, 'Review').click();
    await sees(ada, 'You hit A9');
    await audit(ada, 'review');

    const phone = await visit(link, PHONE);
    await changeGame(ada, 'Race');
    await buttonOf(phone, 'I’m ready').click();
    await sees(ada, '1 of 1 ready');
    await audit(ada, 'lobby');
    await buttonOf(ada, 'Start').click();
    await sees(phone, 'Get ready…');
    server.clock.advance(3000);
    await playable(phone);
    await phone.getByRole('button', { name: 'Players and chat' }).click();
    await audit(phone, 'race on a phone');
    await open(ada, ...LAST_SAFE);
    await giveUp(phone);
    await sees(ada, 'You win!');
    await audit(ada, 'result');

    const replay = await ada.getByRole('link', { name: 'Watch the replay' }).getAttribute('href');
    await ada.goto(server.url + replay);
    await ada.locator('sappers-board').first().waitFor();
    await audit(ada, 'replay');
    await buttonOf(ada, 'Export').click();
    await auditDialog(ada, 'export');
    await ada.goto(`${server.url}me`);
    await sees(ada, 'You play as');
    await audit(ada, 'your games');
  }, 120_000);
});
