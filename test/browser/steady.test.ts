import { describe, expect, test } from 'vitest';
import { buttonOf, cellOf, describeInBrowser } from '../support/browser.ts';
import { caughtUp, openServer, reveal } from '../support/table.ts';
import { BOARD, CONNECTION_LOST, guestNamed, LAST_SAFE, open, playable } from './rooms.ts';
import { roomOn, sees, serve, visitorNamed } from './rooms.ts';

const phone = (width, height) => ({ viewport: { width, height }, isMobile: true, hasTouch: true });
const SMALL_PHONE = phone(360, 640);
const SCREENS = [
  ['360×640', SMALL_PHONE],
  ['390×844', phone(390, 844)],
  ['640×360', phone(640, 360)],
  ['a desktop', {}],
  ['360×640 in Classic', { ...SMALL_PHONE, preferences: { theme: 'classic' } }],
];

/** The boxes of the board, its corner cells and each control, and those of what comes and goes. */
function measure() {
  const board = document.querySelector('sappers-board');
  const all = (root, selector) =>
    [...root.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const boxOf = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return { left, top, right, bottom };
  };
  const controls = [
    ...all(document, '.top-bar :is(a, button), :is(.hud, .classic-hud) button'),
    ...all(board.shadowRoot, 'button'),
  ];
  const nameOf = (control) => control.ariaLabel ?? control.textContent.replace(/\d/g, '').trim();
  const cells = all(board.shadowRoot, '[role=gridcell]');
  return {
    fixed: Object.fromEntries([
      ['board', boxOf(board)],
      ['first cell', boxOf(cells[0])],
      ['last cell', boxOf(cells.at(-1))],
      ...controls.map((control) => [nameOf(control), boxOf(control)]),
    ]),
    controls: controls.map(nameOf),
    inPlay: [board, ...all(document, '.hud > *, .classic-hud, .standings, .top-bar button')].map(
      boxOf,
    ),
    notices: all(document, '.toast, .outage, .prompt-card, .banner').map((notice) => ({
      text: notice.textContent.trim(),
      ...boxOf(notice),
    })),
  };
}

const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;

/**
 * Gives a check that waits for a text, and then that nothing has moved since it was first seen, that
 * no control has come where another was, and that no notice covers the board, its figures or a button.
 */
function watchLayout(page) {
  const places = {};
  const controlsSeen = new Set();
  return async (text) => {
    await sees(page, text);
    await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
    const { fixed, controls, inPlay, notices } = await page.evaluate(measure);
    for (const [name, box] of Object.entries(fixed)) {
      expect(box, `${name}, at ${text}`).toEqual((places[name] ??= box));
    }
    for (const name of controls) {
      const replaced = [...controlsSeen.add(name)].filter(
        (other) => other !== name && overlap(places[other], places[name]),
      );
      expect(replaced, `in the place of ${name}, at ${text}`).toEqual([]);
    }
    const covering = notices.filter((notice) => inPlay.some((box) => overlap(notice, box)));
    expect(covering, `covering the round, at ${text}`).toEqual([]);
  };
}

describeInBrowser('nothing moves under the finger', () => {
  describe.each(SCREENS)('at %s', (_, device) => {
    test('through a hint, a newcomer, a mine, an outage, a new host and the result', async () => {
      const server = await serve();
      const link = await roomOn(server);
      const ada = await visitorNamed('Ada', link, { ...device, expected: [CONNECTION_LOST] });
      if (device.preferences) await ada.locator('.classic-hud').waitFor();
      await playable(ada);
      const isSteadyAt = watchLayout(ada);
      await isSteadyAt('Open the marked cell');
      await open(ada, 'E5');
      await buttonOf(ada, 'Hint').click();
      await isSteadyAt('Show me');
      await buttonOf(ada, 'Show me').click();
      await buttonOf(ada, 'Close').waitFor();
      await isSteadyAt(/safe|mine/);
      await buttonOf(ada, 'Close').click();
      await buttonOf(ada, 'Close').waitFor({ state: 'detached' });
      await isSteadyAt('Co-op');

      const bo = await guestNamed('Bo', link);
      await isSteadyAt(/joined/);
      await reveal(bo, 'A9');
      await cellOf(ada, 'A9', '.* mine').waitFor();
      await server.stop();
      await isSteadyAt('Reconnecting…');
      await server.start();
      await ada.getByText('Reconnecting…').waitFor({ state: 'detached' });
      await ada
        .locator('sappers-room-page')
        .evaluate(({ client }, seat) => client.send({ type: 'handOver', seat }), bo.view.seat);
      await isSteadyAt('Bo is now the host.');

      await open(ada, ...LAST_SAFE);
      await isSteadyAt('Board cleared!');
      await buttonOf(ada, 'Review').click();
      await isSteadyAt('Bo hit A9');
    });

    test('through a contest’s countdown, advice, freeze and result', async () => {
      const server = await openServer({ layouts: [BOARD] });
      const link = await roomOn(server, { mode: 'contest', hints: true });
      const bo = await guestNamed('Bo', link);
      const ada = await visitorNamed('Ada', link, device);
      for (const name of ['Cleo', 'Dev', 'Eun']) await guestNamed(name, link);
      await bo.send({ type: 'start' });
      const isSteadyAt = watchLayout(ada);
      await cellOf(ada, 'A1').waitFor();
      await isSteadyAt('Get ready…');
      server.clock.advance(3000);
      await isSteadyAt('A point for each cell');
      await open(ada, 'B9', 'A9');
      await isSteadyAt('Frozen for');
      await reveal(bo, 'E9', 'H9');
      await isSteadyAt('Bo wins');
    });
  });

  test('what appears at a round’s end ignores a tap that was on its way', async () => {
    const link = await roomOn(await serve());
    const ada = await visitorNamed('Ada', link, SMALL_PHONE);
    const bo = await guestNamed('Bo', link);
    await playable(ada);
    await ada.clock.install();
    await ada.clock.pauseAt(Date.now() + 1000);
    await reveal(bo, 'E5', ...LAST_SAFE);
    const { x, y, width, height } = await buttonOf(ada, 'Play again').boundingBox();
    const tap = () => ada.touchscreen.tap(x + width / 2, y + height / 2);

    await tap();
    await ada
      .locator('sappers-room-page')
      .evaluate(({ client }) => client.send({ type: 'chat', text: 'gg' }));
    await caughtUp(bo);
    expect(bo.view.round.id).toBe(1);

    await ada.clock.runFor(1000);
    await tap();
    await bo.until(({ round }) => round.id === 2);
  });

  test('a tap on a toast doesn’t reach the home link under it', async () => {
    const link = await roomOn(await serve());
    const ada = await visitorNamed('Ada', link, SMALL_PHONE);
    await open(ada, 'E5');
    const { x, y, width, height } = await ada.getByRole('link', { name: 'Home' }).boundingBox();
    await ada.clock.install();
    await ada.clock.pauseAt(Date.now() + 10_000);
    await guestNamed('Bo', link);
    await sees(ada, /joined/);
    await ada.touchscreen.tap(x + width / 2, y + height / 2);
    expect(await ada.evaluate(() => location.href)).toBe(link);
  });

  test('a round’s end leaves the chat to somebody who is typing', async () => {
    const link = await roomOn(await serve());
    const bo = await guestNamed('Bo', link);
    const ada = await visitorNamed('Ada', link);
    await ada.getByRole('textbox', { name: 'Message' }).fill('well pl');
    await reveal(bo, 'E5', ...LAST_SAFE);
    await sees(ada, 'Board cleared!');
    await ada.keyboard.type('ayed');
    await ada.keyboard.press('Enter');
    await bo.until(({ lines }) => lines.some(({ text }) => text === 'well played'));
  });
});
