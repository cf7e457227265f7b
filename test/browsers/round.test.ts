import { expect, test } from 'vitest';
import { guestNamed, serve } from '../browser/rooms.ts';
import { reveal } from '../support/table.ts';
import { ENGINES } from './webdriver.ts';
import { button, cell, KEYS, openWindow } from './window.ts';

/** Runs in the page. */
function watchForFaults() {
  window.faults = [];
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
    addEventListener(type, (event) => {
      window.faults.push(String(event.message ?? event.reason ?? event.blockedURI));
    });
  }
}

/** Runs in the page. Whether the board's canvas shows the theme's flag colour anywhere. */
function showsFlag() {
  const board = document.querySelector('sappers-board');
  const canvas = board.shadowRoot.querySelector('canvas');
  const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  pen.drawImage(canvas, 0, 0);
  const pixels = () =>
    new Uint32Array(pen.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  const drawn = pixels();
  pen.fillStyle = getComputedStyle(board).getPropertyValue('--board-flag');
  pen.fillRect(0, 0, 1, 1);
  return drawn.includes(pixels()[0]);
}

test.each(Object.keys(ENGINES))(
  'in %s, Ada goes from the home page through a round with Bo to its replay',
  async (engine) => {
    const server = await serve();
    const ada = await openWindow(engine);
    await ada.go(server.url);
    await ada.evaluate(watchForFaults);

    // Nothing on the home page moves as the pointer comes, and its picture keeps clear of the form.
    const play = await ada.boxOf(button('Play'));
    await ada.hover(button('Play'));
    expect(await ada.boxOf(button('Play'))).toEqual(play);
    const picture = await ada.boxOf(['.scene', '']);
    expect(picture.x + picture.width).toBeLessThan((await ada.boxOf(['.new-game', ''])).x);
    await ada.screenshot('home');
    await ada.click(['.choice', '^Beginner']);
    await ada.click(button('Play'));

    // The mouse opens and flags, and so do the keys.
    await ada.boxOf(['[role=grid][aria-readonly=false]', '']);
    const bo = await guestNamed('Bo', await ada.url());
    await ada.boxOf(button('Manage .?Bo.?'));
    await ada.click(cell('E5', 'hidden'));
    await ada.boxOf(cell('A8', '1'));
    await ada.secondaryClick(cell('A9', 'hidden'));
    await ada.boxOf(cell('A9', 'flag'));
    await expect.poll(() => ada.evaluate(showsFlag)).toBe(true);
    await ada.type(`${KEYS.right} ${KEYS.right}f`);
    await ada.boxOf(cell('B9', '2'));
    await ada.boxOf(cell('C9', 'flag'));

    await ada.click(['input', '^Message$']);
    await ada.type(`take e9${KEYS.enter}`);
    await expect.poll(() => bo.view.lines.map(({ text }) => text)).toContain('take e9');
    await ada.click(button('Hint'));
    await ada.click(button('Show me'));
    await ada.sees(/[A-I]\d is (safe|a mine)\./);
    await ada.screenshot('hint');

    // A move that is made while the server is away counts once it is back.
    await server.stop();
    await ada.sees('Reconnecting…');
    await ada.click(cell('H9', 'hidden'));
    await server.start();
    await ada.missing('Reconnecting…');
    await reveal(bo, 'E9');
    await ada.sees('Board cleared!');
    await ada.screenshot('result');
    expect(await ada.evaluate(() => window.faults)).toEqual([]);

    await ada.click(button('Watch the replay'));
    await ada.followNewTab();
    await ada.boxOf(button('Mine odds'));
    await ada.evaluate(watchForFaults);
    await ada.click(button('Mine odds'));
    await ada.type(KEYS.right.repeat(8));
    await ada.boxOf(button('Watch again'));
    await ada.type(KEYS.left);
    await ada.boxOf(cell('A1', 'hidden.*100'));
    await ada.screenshot('replay');
    // Space plays on, and leaves alone the button that was clicked last.
    await ada.type(' ');
    await ada.boxOf(button('Watch again'));
    await ada.sees('Each hidden cell shows its chance of a mine.');
    expect(await ada.evaluate(() => window.faults)).toEqual([]);
  },
);
