import { makeCellName } from '@sappers/model';
import { expect, test } from 'vitest';
import {
  cellsPainted,
  hover,
  seeAnnounced,
  seeCells,
  seeFlags,
  seePressed,
} from '../support/board-page.ts';
import { spotOf, touchScreenOf, visitOverLink } from '../support/board-page.ts';
import {
  buttonOf,
  cellOf,
  describeInBrowser,
  PHONE,
  visit,
  WITH_MOTION_AND_SOUND,
} from '../support/browser.ts';
import { sizeOf } from '../support/server.ts';
import { openRoom, openServer, reveal } from '../support/table.ts';
import { open, playable } from './rooms.ts';

// A1 opens A1 to C3. Then C1 is a 1 beside D1 and D2, and A3 is a 1 above A4 and B4.
const ROWS = [
  '...*....', //
  '........',
  '...*..*.',
  '*.*.....',
  '........',
  '.*...*.*',
];
const RIGHT = { button: 'right' };
const MIDDLE = { button: 'middle' };

/** A page in a game that a friend has opened at A1. `seeMoves` checks all that it has sent. */
async function joinGame(options, roomSettings) {
  const { room, clients } = await openRoom({ rows: ROWS, players: 1 });
  const [friend] = clients;
  if (roomSettings) await friend.send({ type: 'setRoom', ...roomSettings });
  await reveal(friend, 'A1');
  const { page, link } = await visitOverLink(room.url, options);
  const nameOf = (cell) => makeCellName(sizeOf(ROWS), cell);
  const moves = async () =>
    (await link.commands()).map(
      (command) => `${command.mark ?? command.type} ${nameOf(command.cell)}`,
    );
  const seeMoves = (...expected) => expect.poll(moves).toEqual(expected);
  const pings = [];
  friend.on('ping', (_, cell) => pings.push(nameOf(cell)));
  return { page, mouse: page.mouse, link, friend, pings, seeMoves };
}

describeInBrowser('the mouse', () => {
  test('presses, drags the press, cancels off the board, and reveals where it is released', async () => {
    const { page, mouse, seeMoves } = await joinGame();
    await hover(page, 'E1');
    await mouse.down();
    await seePressed(page, 'E1');
    await mouse.move(2, 400);
    await seePressed(page, '');
    await mouse.up();

    await hover(page, 'E1');
    await mouse.down();
    await hover(page, 'E2');
    await seePressed(page, 'E2');
    await mouse.up();
    await seeCells(page, 'E2, 2', 'E1, hidden');
    await seeMoves('reveal E2');
  });

  test('flags on a right press with no menu, and chords with a left click', async () => {
    const { page, mouse, seeMoves } = await joinGame();
    await page.evaluate(() => {
      window.menus = [];
      addEventListener('contextmenu', (event) => window.menus.push(event.defaultPrevented));
    });
    await hover(page, 'D1');
    await mouse.down(RIGHT);
    await seeFlags(page, 'D1');
    await mouse.up(RIGHT);
    await cellOf(page, 'C1', '1, 1 flag nearby').click();
    await seeCells(page, 'D2, 2');
    await cellOf(page, 'D1').click(RIGHT);
    await seeMoves('flag D1', 'chord C1', 'none D1');
    expect(await page.evaluate(() => window.menus)).toEqual([true, true]);
  });

  test('chords with both buttons in either order, the middle one, or Shift', async () => {
    const { page, mouse, seeMoves } = await joinGame({ preferences: { chordOnClick: false } });
    await cellOf(page, 'A3').click();
    for (const [first, second] of [
      ['left', 'right'],
      ['right', 'left'],
    ]) {
      await hover(page, 'C1');
      await mouse.down({ button: first });
      await mouse.down({ button: second });
      await seePressed(page, 'D1 D2');
      await mouse.up({ button: second });
      await seePressed(page, '');
      await hover(page, 'E2');
      await mouse.up({ button: first });
    }
    await hover(page, 'F5');
    await mouse.down(MIDDLE);
    await seePressed(page, 'E4 F4 G4 E5 F5 G5 E6 F6 G6');
    await hover(page, 'A3');
    await mouse.up(MIDDLE);
    await cellOf(page, 'B3').click({ modifiers: ['Shift'] });
    await seeMoves('chord C1', 'chord C1', 'chord A3', 'chord B3');
  });

  test('flags and chords in a 1.5 click', async () => {
    const { page, mouse, seeMoves } = await joinGame();
    await hover(page, 'A4');
    await mouse.down(RIGHT);
    await hover(page, 'A3');
    await mouse.down();
    await mouse.up();
    await mouse.up(RIGHT);
    await seeCells(page, 'A4, flag', 'B4, 2');
    await seeMoves('flag A4', 'chord A3');
  });

  test('pings with Alt, and reveals nothing', async () => {
    const { page, friend, pings, seeMoves } = await joinGame();
    await cellOf(page, 'G3').click({ modifiers: ['Alt'] });
    await expect.poll(() => pings).toEqual(['G3']);
    await seeMoves();
    friend.ping(4);
    await seeAnnounced(page, /pinged E1/);
  });

  test('shares one lit cell with the keys, which play no other', async () => {
    const { page, mouse, seeMoves } = await joinGame();
    const seeRing = (name) =>
      expect.poll(() => cellsPainted(page, '--board-focus', [0.5, 0.03])).toBe(name);
    await cellOf(page, 'G3').click(RIGHT);
    await cellOf(page, 'G3').click(RIGHT);
    await hover(page, 'E1');
    await page.keyboard.press('Space');
    await seeRing('E1');

    await hover(page, 'E2');
    await seeRing('');
    await mouse.move(2, 400);
    await page.keyboard.press('f');
    await seeRing('E1');
    for (const key of ['ArrowLeft', 'f']) await page.keyboard.press(key);
    await seeMoves('flag G3', 'none G3', 'reveal E1', 'flag D1');
  });

  test('lets go of a press when the focus leaves', async () => {
    const { page, mouse, seeMoves } = await joinGame();
    await hover(page, 'G3');
    await mouse.down();
    await seePressed(page, 'G3');
    await page.keyboard.press('Tab');
    await seePressed(page, '');
    await mouse.up();
    await cellOf(page, 'E1').click();
    await seeMoves('reveal E1');
  });
});

describeInBrowser('a new round', () => {
  test.each([
    ['mouse button', {}],
    ['finger', PHONE],
  ])('takes no move from a %s that was down before it', async (_, options) => {
    const { page, mouse, friend, seeMoves } = await joinGame(options);
    const screen = options.hasTouch && (await touchScreenOf(page));
    await hover(page, 'C1');
    await (screen ? screen.press(await spotOf(page, 'C1')) : mouse.down());
    await Promise.all([friend.send({ type: 'stop' }), friend.send({ type: 'next' })]);
    await seeCells(page, 'A1, hidden');
    await playable(page);
    await (screen ? screen.lift() : mouse.up());
    await cellOf(page, 'A1').click();
    await seeMoves('reveal A1');
  });
});

describeInBrowser('the player’s own F2', () => {
  test('keeps a press that follows it for the new board', async () => {
    const { room } = await openRoom({ rows: ROWS, players: 0 });
    const { page, link } = await visitOverLink(room.url);
    await open(page, 'A1');
    await hover(page, 'B2');
    await link.stall();
    await page.keyboard.press('F2');
    await page.mouse.down();
    await link.resume();
    await seeCells(page, 'B2, hidden');
    await playable(page);
    await page.mouse.up();
    await seeCells(page, 'B2, empty');
  });
});

describeInBrowser('the settings', () => {
  const openSettings = async (page) => {
    await buttonOf(page, 'Menu').click();
    await buttonOf(page, 'Preferences').click();
  };

  test.each([
    ['a mouse', {}, ['Chord on left click', 'Swap the mouse buttons']],
    ['a phone', PHONE, ['Long press']],
  ])('for %s leave out those of the other', async (_, device, offered) => {
    const page = await visit((await openServer()).url, device);
    await buttonOf(page, 'Preferences').click();
    const names = page.getByText(/^(Chord on left click|Swap the mouse buttons|Long press)$/);
    await expect.poll(() => names.filter({ visible: true }).allInnerTexts()).toEqual(offered);
  });

  test('swap the buttons, add question marks, and are remembered', async () => {
    const { page, seeMoves } = await joinGame();
    await openSettings(page);
    await page.getByRole('switch', { name: 'Question marks' }).check();
    await page.getByRole('switch', { name: 'Swap the mouse buttons' }).check();
    await page.getByRole('switch', { name: 'Fit the board to the screen' }).uncheck();
    await page.getByRole('slider', { name: 'Cell size' }).fill('22');
    await page.getByRole('radio', { name: 'Classic' }).check();
    await page.reload();

    await cellOf(page, 'D1').click({ clickCount: 3 });
    await cellOf(page, 'E1').click(RIGHT);
    await seeMoves('flag D1', 'question D1', 'none D1', 'reveal E1');
    expect((await cellOf(page, 'A1').boundingBox()).width).toBe(22);
    expect(await page.locator('html').getAttribute('data-theme')).toBe('classic');

    await page.keyboard.press('?');
    await expect
      .poll(() => page.getByRole('dialog').innerText())
      .toMatch(/Left\s+Flag\s+Right\s+Open/);
  });

  test('let a click on a number flag its sure mines', async () => {
    const { page, friend, seeMoves } = await joinGame();
    await reveal(friend, 'D2');
    await openSettings(page);
    await page.getByRole('switch', { name: 'Flag from a number' }).check();
    await page.keyboard.press('Escape');
    await cellOf(page, 'C2').click();
    await seeMoves('flag D1', 'flag D3');
  });

  test('still work where storage is blocked, and repaint the board', async () => {
    const beforeLoad = () =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    const { page } = await joinGame({ beforeLoad, colorScheme: 'dark' });
    expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
    await openSettings(page);
    await page.getByRole('radio', { name: 'Light' }).check();
    expect(await page.locator('html').getAttribute('data-theme')).toBe('light');
    await page.keyboard.press('Escape');
    await expect.poll(() => cellsPainted(page, '--cell-open', [0.5, 0.5])).toBe('A1 B1 A2 B2');
  });

  test('keep the others when one is damaged', async () => {
    const { page } = await joinGame({ preferences: { theme: 'classic', cellSize: -1 } });
    expect(await page.locator('html').getAttribute('data-theme')).toBe('classic');
    expect((await cellOf(page, 'A1').boundingBox()).width).toBe(48);
  });
});

describeInBrowser('a finger', () => {
  const beforeLoad = () => {
    window.vibrations = 0;
    navigator.vibrate = () => ++window.vibrations > 0;
  };

  test('reveals and chords with a tap, and flags once with a long press', async () => {
    const { page, seeMoves } = await joinGame({ ...PHONE, beforeLoad });
    const screen = await touchScreenOf(page);
    await cellOf(page, 'E1').tap();
    await screen.press(await spotOf(page, 'D1'));
    await seeFlags(page, 'D1');
    await screen.lift();
    await cellOf(page, 'C1').tap();
    await seeCells(page, 'E1, 1', 'D2, 2');
    await seeMoves('reveal E1', 'flag D1', 'chord C1');
    expect(await page.evaluate(() => window.vibrations)).toBe(1);
  });

  test('swaps the two with the switch, and pings once after the button', async () => {
    const { page, pings, seeMoves } = await joinGame({ ...PHONE, beforeLoad });
    const screen = await touchScreenOf(page);
    await buttonOf(page, 'Flag').tap();
    await buttonOf(page, 'Ping a cell').tap();
    await cellOf(page, 'G3').tap();
    await cellOf(page, 'D1').tap();
    await screen.press(await spotOf(page, 'E1'));
    await page.waitForFunction(() => window.vibrations === 1);
    await seeMoves('flag D1');
    await screen.lift();
    await seeMoves('flag D1', 'reveal E1');
    expect(pings).toEqual(['G3']);
  });
});

describeInBrowser('on a slow link', () => {
  test('without look-ahead, presses and flags show at once, and fast clicks all arrive in order', async () => {
    const { page, mouse, link, seeMoves } = await joinGame({}, { lookahead: false });
    const clicks = [
      ['E1'],
      ['D1', RIGHT],
      ['C1'],
      ['A4', RIGHT],
      ['A3'],
      ['E3'],
      ['G3', RIGHT],
      ['G3', RIGHT],
    ];
    const spots = await Promise.all(clicks.map(([name]) => spotOf(page, name)));
    await link.stall();
    for (const [index, { x, y }] of spots.entries()) await mouse.click(x, y, clicks[index][1]);

    await seePressed(page, 'E1 D2 E3 B4');
    await seeFlags(page, 'D1 A4');
    await seeMoves(
      'reveal E1',
      'flag D1',
      'chord C1',
      'flag A4',
      'chord A3',
      'reveal E3',
      'flag G3',
      'none G3',
    );
    await link.resume();
    await seeCells(page, 'E1, 1', 'D2, 2', 'E3, 1', 'B4, 2', 'G3, hidden');
    await seePressed(page, '');
    await seeFlags(page, 'D1 A4');
  });

  test('a flag that the server refuses is taken back', async () => {
    const { page, link, friend } = await joinGame();
    await link.stall();
    const lastRow = Array.from({ length: sizeOf(ROWS).mines }, (_, x) => 40 + x);
    await Promise.all(lastRow.map((cell) => friend.mark(cell, 'flag')));
    await cellOf(page, 'D1').click(RIGHT);
    await seeFlags(page, 'D1');
    await link.resume();
    await seeFlags(page, 'A6 B6 C6 D6 E6 F6 G6 H6');
  });
});

describeInBrowser('a mine', () => {
  const beforeLoad = () => {
    window.felt = new Set();
    const note = (owner, method, name) => {
      const original = owner[method];
      owner[method] = function (...args) {
        const result = original.apply(this, args);
        window.felt.add(name);
        return result;
      };
    };
    note(HTMLCanvasElement.prototype, 'animate', 'shake');
    note(OscillatorNode.prototype, 'start', 'sound');
    note(navigator, 'vibrate', 'vibration');
  };

  test.each([
    ['is heard and shakes the board', WITH_MOTION_AND_SOUND, ['shake', 'sound', 'vibration']],
    [
      'is silent and still if so asked',
      { reducedMotion: 'reduce', preferences: { sound: false } },
      ['vibration'],
    ],
  ])('%s', async (_, options, expected) => {
    const { page } = await joinGame({ beforeLoad, ...options });
    await cellOf(page, 'D1').click();
    await seeCells(page, 'D1, exploded mine');
    await seeAnnounced(page, 'You hit a mine at D1.');
    await expect.poll(() => page.evaluate(() => [...window.felt].sort())).toEqual(expected);
  });
});
