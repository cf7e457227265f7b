import { expect, test } from 'vitest';
import { buttonOf, cellOf, describeInBrowser, PHONE, visit } from '../support/browser.ts';
import { enter, reveal } from '../support/table.ts';
import { NOT_FOUND, open, roomOn, sees, serve, unfoldPanel } from './rooms.ts';

describeInBrowser('when something is amiss', () => {
  test('an unknown room or page says so, and leads to a new game', async () => {
    const server = await serve();
    const ada = await visit(`${server.url}r/0000000000`, { expected: [NOT_FOUND] });
    await sees(ada, 'There is no room here');
    await ada.goto(`${server.url}r/not-a-code`);
    await sees(ada, 'There is no room here');
    await ada.goto(`${server.url}no/such/page`);
    await sees(ada, 'Nothing under this cell');
    await ada.getByRole('link', { name: 'Start a new game' }).click();
    await buttonOf(ada, 'Play').waitFor();
    expect(ada.url()).toBe(server.url);
  });

  test('a page whose answer comes after it was left leaves the title alone', async () => {
    const { url } = await serve();
    const ada = await visit(`${url}how-to-play`);
    let held;
    await ada.route(/api\/daily/, (route) => (held ? route.continue() : void (held = route)));
    await ada.goto(`${url}daily`);
    await expect.poll(() => held).toBeDefined();
    const daily = await ada.locator('.try-page').elementHandle();
    await ada.locator('a.brand').click();
    await buttonOf(ada, 'Play').waitFor();
    await held.continue();
    await expect.poll(() => daily.evaluate((page) => page.textContent)).toContain('Daily board');
    expect(await ada.title()).toBe('Sappers: Minesweeper with friends');
  });

  test('a phone that wakes on a dead connection reconnects at once', async () => {
    const link = await roomOn(await serve());
    const ada = await enter(link);
    await reveal(ada, 'E5');
    const phone = await visit(link, PHONE);
    // A sleeping phone's socket goes deaf without closing. Its pings would take many seconds to tell.
    const deafen = [];
    await phone.routeWebSocket(/socket\.io/, (socket) => {
      const upstream = socket.connectToServer();
      deafen.push(() => upstream.onMessage(() => undefined));
    });
    await phone.clock.install();
    await phone.reload();
    await cellOf(phone, 'E5', 'empty').waitFor();
    const setHidden = (hidden) =>
      phone.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden);

    await setHidden(true);
    deafen[0]();
    await reveal(ada, 'B9');
    const wokenAt = Date.now() + 60_000;
    await phone.clock.setSystemTime(wokenAt);
    await phone.clock.pauseAt(wokenAt + 1000);
    await setHidden(false);
    await phone.clock.runFor(50);
    await expect.poll(() => deafen.length).toBe(2);
    await phone.clock.resume();
    await cellOf(phone, 'B9', '2').waitFor();
  });

  test('the pages work under a sub-path', async () => {
    const server = await serve({ env: { PUBLIC_URL: 'https://example.org/games/mines' } });
    const ada = await visit(`${server.url}games/mines/`);
    await ada.getByRole('radio', { name: 'Beginner' }).check();
    await buttonOf(ada, 'Play').click();
    await open(ada, 'E5');
    await ada.reload();
    await unfoldPanel(ada);
    const invite = ada.getByRole('textbox', { name: 'Invite link' });
    await expect
      .poll(() => invite.inputValue())
      .toBe(`https://example.org${new URL(ada.url()).pathname}`);
    expect(ada.url()).toContain('/games/mines/r/');
  });
});
