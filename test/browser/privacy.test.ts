import { deleteProfile } from '@sappers/sdk';
import { expect, onTestFinished, test } from 'vitest';
import { buttonOf, cellOf, describeInBrowser, visit } from '../support/browser.ts';
import { flag, openRoom, reveal, startRound } from '../support/table.ts';
import { BOARD, guestNamed, LAST_SAFE, open, roomOn, sees, serve, unfoldPanel } from './rooms.ts';

const keyIn = (link) => link.split('/').at(-1);

/** The address, the title, the markup with the board's, and the fields, in lower case and unspaced. */
async function everythingIn(page) {
  const parts = await page.evaluate(() => [
    location.href,
    document.documentElement.outerHTML,
    document.querySelector('sappers-board')?.shadowRoot.innerHTML,
    ...Array.from(document.querySelectorAll('input'), ({ value }) => value),
  ]);
  return parts.join().replaceAll(' ', '').toLowerCase();
}

describeInBrowser('streamer mode', () => {
  test('keeps the play link out of the page and the address, also after a reload', async () => {
    const link = await roomOn(await serve());
    const ada = await visit(link);
    await open(ada, 'E5');
    await unfoldPanel(ada);
    await buttonOf(ada, 'Invite').click();
    await ada.getByRole('switch', { name: 'Streamer mode' }).check();
    expect(await everythingIn(ada)).not.toContain(keyIn(link));
    expect(await ada.getByRole('img', { name: 'QR code' }).count()).toBe(0);

    await ada.reload();
    await cellOf(ada, 'E5', 'empty').waitFor();
    await unfoldPanel(ada);
    expect(await everythingIn(ada)).not.toContain(keyIn(link));
    await buttonOf(ada, 'Invite').click();
    await ada.getByRole('switch', { name: 'Streamer mode' }).uncheck();
    expect(ada.url()).toBe(link);
  });

  test('reaches a room from another tab, and hides links in the chat and in a field', async () => {
    const server = await serve();
    const [link, otherLink] = [await roomOn(server), await roomOn(server)];
    const ada = await visit(link);
    await unfoldPanel(ada);
    await buttonOf(ada, 'Invite').click();
    await ada.getByRole('img', { name: 'QR code' }).waitFor();
    const bo = await guestNamed('Bo', link);
    await bo.send({ type: 'chat', text: `come to ${otherLink}` });

    const home = await ada.context().newPage();
    onTestFinished(() => home.close());
    await home.goto(server.url);
    await buttonOf(home, 'Preferences').click();
    await home.getByRole('switch', { name: 'Streamer mode' }).check();
    await expect.poll(() => everythingIn(ada)).not.toContain(keyIn(link));
    expect(await everythingIn(ada)).toContain('cometo');
    expect(await everythingIn(ada)).not.toContain(keyIn(otherLink));

    await ada.keyboard.press('Escape');
    const field = ada.getByRole('textbox', { name: 'Message' });
    const disguiseOf = async (text) => {
      await field.fill(text);
      return field.evaluate((input) => getComputedStyle(input).webkitTextSecurity);
    };
    expect(await disguiseOf(link)).toBe('disc');
    expect(await disguiseOf(`the code: ${keyIn(link).slice(0, 4).toUpperCase()}`)).toBe('disc');
    expect(await disguiseOf('good game')).toBe('none');
  });
});

describeInBrowser('a player who deletes their data', () => {
  test('leaves a friend’s chat, board and live regions', async () => {
    const server = await serve();
    const link = await roomOn(server);
    const ada = await visit(link);
    await open(ada, 'E5');
    const zelda = await guestNamed('Zelda', link);
    await flag(zelda, 'A9');
    await zelda.send({ type: 'chat', text: 'my secret' });
    await ada.locator('[aria-live=polite]', { hasText: 'my secret' }).waitFor();
    await ada.locator('[aria-live=polite]', { hasText: 'Zelda flagged' }).waitFor();

    await deleteProfile(server.url, zelda.token);
    await expect.poll(() => everythingIn(ada)).not.toMatch(/zelda|mysecret/);
  });

  test('leaves a race’s result and its chart, even if they had left the room', async () => {
    const { server, room, clock, clients } = await openRoom({
      rows: BOARD,
      mode: 'race',
      players: 1,
    });
    const [zelda] = clients;
    await zelda.send({ type: 'rename', name: 'Zelda' });
    const ada = await visit(room.url);
    await buttonOf(ada, 'I’m ready').waitFor();
    await startRound(clock, zelda);
    clock.advance(1000);
    await reveal(zelda, ...LAST_SAFE);
    await open(ada, ...LAST_SAFE);
    await zelda.send({ type: 'leave' });
    await buttonOf(ada, 'Rematch').waitFor();
    await ada.locator('sappers-race-chart', { hasText: 'Zelda' }).waitFor();
    await sees(ada.locator('.podium'), 'Zelda');

    await deleteProfile(server.url, zelda.token);
    await expect.poll(() => everythingIn(ada)).not.toContain('zelda');
  });
});
