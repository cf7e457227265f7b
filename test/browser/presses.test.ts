import { expect, test } from 'vitest';
import { buttonOf, cellOf, describeInBrowser, PHONE, visit } from '../support/browser.ts';
import { caughtUp, inPhase, reveal, rowsOf } from '../support/table.ts';
import { chooseFromMenu, confirm, guestNamed, LAST_SAFE, open, playable } from './rooms.ts';
import { roomOn, sees, serve, visitorNamed } from './rooms.ts';

/**
 * Two presses in one place. They are 200 ms apart by their time stamps, but the second is made only
 * once the first has had its effect, as on a fast link.
 */
async function pressTwice(page, button, hasActed, pointer = 'mouse') {
  const session = await page.context().newCDPSession(page);
  await button.hover();
  const { x, y, width, height } = await button.boundingBox();
  const place = { x: x + width / 2, y: y + height / 2 };
  const start = Date.now() / 1000;
  const press = async (timestamp, clickCount) => {
    if (pointer === 'finger') {
      for (const [type, touchPoints] of [
        ['touchStart', [place]],
        ['touchEnd', []],
      ])
        await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
      return;
    }
    for (const type of ['mousePressed', 'mouseReleased']) {
      const event = { type, ...place, button: 'left', clickCount, timestamp };
      await session.send('Input.dispatchMouseEvent', event);
    }
  };
  await press(start, 1);
  await hasActed();
  await press(start + 0.2, 2);
  await session.detach();
}

/** Waits until the room has answered all that the page has sent. */
const settled = (page) =>
  page
    .locator('sappers-room-page')
    .evaluate(({ client }) => client.send({ type: 'ready', ready: false }));

describeInBrowser('a double press acts once', () => {
  test.each([
    ['mouse', {}],
    ['finger', PHONE],
  ])(
    'of a %s: it opens a dialog, flips a switch, and digs nothing behind a button',
    async (pointer, device) => {
      const link = await roomOn(await serve({ layouts: undefined }), {
        width: 30,
        height: 30,
        mines: 99,
      });
      const ada = await visitorNamed('Ada', link, device);
      const bo = await guestNamed('Bo', link);
      await inPhase(bo, 'running');
      const twice = (button, hasActed) => pressTwice(ada, button, hasActed, pointer);
      await twice(buttonOf(ada, 'Menu'), () => buttonOf(ada, 'Room settings').waitFor());
      await buttonOf(ada, 'Room settings').click();
      const lock = ada.getByRole('switch', { name: 'Locked' });
      await twice(lock, () => bo.until(({ room }) => room.locked));
      await ada.keyboard.press('Escape');

      await chooseFromMenu(ada, 'Add a bot');
      await twice(ada.getByRole('button', { name: 'Easy' }), () =>
        ada.getByRole('dialog').waitFor({ state: 'detached' }),
      );
      await settled(ada);
      await caughtUp(bo);
      expect(bo.view.room.locked).toBe(true);
      expect(bo.view.members).toHaveLength(3);
      expect(rowsOf(bo).join('')).toMatch(/^\?+$/);
    },
  );

  test('but a press that was stopped before it reached the page is not the first of two', async () => {
    const ada = await visit((await serve()).url);
    const preferences = buttonOf(ada, 'Preferences');
    await preferences.evaluate(() => {
      addEventListener('click', (event) => event.stopPropagation(), { capture: true, once: true });
    });
    await pressTwice(ada, preferences, () => undefined);
    expect(await ada.getByRole('dialog').getAttribute('aria-label')).toBe('Preferences');
  });

  test('on Start, with no error over the countdown', async () => {
    const ada = await visit(await roomOn(await serve(), { mode: 'race' }));
    await buttonOf(ada, 'Start').dblclick();
    await sees(ada, 'Get ready…');
    await settled(ada);
    expect(await ada.getByRole('alert').count()).toBe(0);
  });

  test('of a key that is held on Play again, which then has the board under it', async () => {
    const link = await roomOn(await serve());
    const ada = await visitorNamed('Ada', link);
    const bo = await guestNamed('Bo', link);
    await reveal(bo, 'E5', ...LAST_SAFE);
    await buttonOf(ada, 'Play again').focus();
    await ada.keyboard.down('Enter');
    await playable(ada);
    await ada.keyboard.down('Enter');
    await ada.keyboard.up('Enter');
    await settled(ada);
    await caughtUp(bo);
    expect(bo.view.round).toMatchObject({ id: 2, startedAt: null });
  });
});

describeInBrowser('a board that a friend has played on', () => {
  test('outlasts F2 and Restart, a held key and a double click, until the host says yes', async () => {
    const link = await roomOn(await serve());
    const ada = await visitorNamed('Ada', link);
    const bo = await guestNamed('Bo', link);
    await reveal(bo, 'E5');
    bo.close();
    const question = ada.getByRole('alertdialog', { name: 'Start over?' });
    const decline = async () => {
      await question.waitFor();
      await ada.keyboard.press('Escape');
      await question.waitFor({ state: 'detached' });
    };

    await buttonOf(ada, 'Restart').waitFor();
    await ada.keyboard.press('F2');
    await sees(question, 'This board is shared');
    await ada.keyboard.press('F2');
    await decline();
    await buttonOf(ada, 'Restart').focus();
    await ada.keyboard.down('Enter');
    await question.waitFor();
    await ada.keyboard.down('Enter');
    await ada.keyboard.up('Enter');
    await ada.keyboard.press('Enter');
    await decline();
    await pressTwice(ada, buttonOf(ada, 'Restart'), () => question.waitFor());
    await settled(ada);
    await cellOf(ada, 'E5', 'empty').waitFor();

    await confirm(ada, 'Start over');
    await cellOf(ada, 'E5', 'hidden').waitFor();
    await open(ada, 'E5');
    await ada.keyboard.press('F2');
    await cellOf(ada, 'E5', 'hidden').waitFor();
    await ada.goto(new URL('../me', link).href);
    await sees(ada, 'Abandoned');
  });
});
