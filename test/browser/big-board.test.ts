import { cellAt } from '@sappers/model';
import { createRoom } from '@sappers/sdk';
import { expect, test } from 'vitest';
import { cellsPainted, focusedLabel, seeCells, sideOf, spotOf } from '../support/board-page.ts';
import { touchScreenOf, visitOverLink } from '../support/board-page.ts';
import { buttonOf, cellOf, describeInBrowser, PHONE, visit } from '../support/browser.ts';
import { enter, openRoom, openServer, reveal, startRound } from '../support/table.ts';
import { sees } from './rooms.ts';

/** Every third cell of every third row is a mine, so each safe cell is a 1 and nothing floods. */
function lattice(width, height) {
  const mined = Array.from({ length: width }, (_, x) => (x % 3 === 0 ? '*' : '.')).join('');
  return Array.from({ length: height }, (_, y) => (y % 3 === 0 ? mined : '.'.repeat(width)));
}

const HUGE = { width: 1000, height: 1000 };
const LANDSCAPE = { ...PHONE, viewport: { width: 844, height: 390 } };
const SMALL = { ...PHONE, viewport: { width: 360, height: 640 } };
const NARROW = { ...PHONE, viewport: { width: 320, height: 568 } };

async function joinGame({ width, height }, options) {
  const layout = { rows: lattice(width, height), start: width + 1 };
  const room = await createRoom((await openServer()).url, { layout });
  const friend = await enter(room.url);
  await reveal(friend, 'B2');
  return { ...(await visitOverLink(room.url, options)), friend };
}

describeInBrowser('a board of a million cells', () => {
  test('is panned and zoomed with the wheel, and played where it then lies', async () => {
    const { page } = await joinGame(HUGE);
    const cell = cellOf(page, 'SG501');
    await cell.hover();
    const before = await cell.boundingBox();
    await page.mouse.wheel(56, 84);
    await expect
      .poll(() => cell.boundingBox())
      .toEqual({ ...before, x: before.x - 56, y: before.y - 84 });

    await page.keyboard.down('Control');
    await page.mouse.wheel(0, -100);
    await page.keyboard.up('Control');
    await expect.poll(() => sideOf(page)).toBe(34);
    await cell.click();
    await expect.poll(() => cell.getAttribute('aria-label')).toBe('SG501, 1');
    await expect.poll(() => cellsPainted(page, '--cell-open', [0.15, 0.5])).toBe('SG501');
    expect(await page.locator('[role=gridcell]').count()).toBeLessThanOrEqual(40 * 24);
    expect(await page.locator('[role=grid]').getAttribute('aria-rowcount')).toBe('1000');
  });

  test('shows a friend on the minimap, and is crossed by it, by a ping and by the edge key', async () => {
    const { page, friend } = await joinGame(HUGE);
    const minimap = page.locator('.minimap');
    const dotAt = (share) =>
      minimap.evaluate((canvas, share) => {
        const pen = canvas.getContext('2d');
        const { data } = pen.getImageData(canvas.width * share, canvas.height * share, 1, 1);
        const hex = [...data.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, '0'));
        return `#${hex.join('')}` === getComputedStyle(canvas).getPropertyValue('--player-1');
      }, share);
    expect(await dotAt(0.8)).toBe(false);
    friend.point(cellAt(HUGE, 800, 800));
    await expect.poll(() => dotAt(0.8)).toBe(true);

    const { width, height } = await minimap.boundingBox();
    await minimap.click({ position: { x: width * 0.8 + 5, y: height * 0.8 - 5 } });
    expect(await focusedLabel(page)).toBe('ADU801, hidden');
    await minimap.click({ position: { x: width * 0.25, y: height * 0.75 } });
    await cellOf(page, 'IQ751').waitFor();

    await page.locator('[role=grid]').press('e');
    expect(await focusedLabel(page)).toBe('C3, hidden');
    friend.ping(cellAt(HUGE, 999, 0));
    await page.locator('sappers-board [aria-live]', { hasText: 'pinged ALL1' }).waitFor();
    await page.keyboard.press('g');
    expect(await focusedLabel(page)).toBe('ALL1, hidden');
  });

  test('is at the same place and zoom after a reload', async () => {
    const { page } = await joinGame(HUGE);
    await page.locator('.minimap').click({ position: { x: 1, y: 1 } });
    await buttonOf(page, 'Zoom in').click();
    await expect.poll(() => sideOf(page)).toBe(35);
    const before = await cellOf(page, 'P15').boundingBox();
    await page.reload();
    await expect.poll(() => cellOf(page, 'P15').boundingBox()).toEqual(before);
  });

  test.each([
    ['damaged', () => (localStorage['sappers.places'] = '[{"zoom": "far"}')],
    ['full', () => (Storage.prototype.setItem = () => JSON.parse('full'))],
  ])('starts from the usual view if storage is %s', async (_, spoil) => {
    const beforeLoad = `() => location.origin === 'null' || (${spoil})()`;
    const { page } = await joinGame({ width: 100, height: 100 }, { beforeLoad });
    await buttonOf(page, 'Zoom in').click();
    await page.reload();
    expect(await sideOf(page)).toBe(28);
  });
});

describeInBrowser('Expert on a phone', () => {
  const EXPERT = { width: 30, height: 16 };

  test.each([
    ['of 360 px', SMALL],
    ['of 320 px', NARROW],
  ])('%s is upright and pans one way, and a drag plays nothing', async (_, phone) => {
    // Without the glide, the board rests where the finger leaves it.
    const { page, link } = await joinGame(EXPERT, {
      ...phone,
      reducedMotion: 'reduce',
      preferences: { longPressMs: 800 },
    });
    const [first, last] = [await spotOf(page, 'Q1'), await spotOf(page, 'Q16')];
    expect(last).toEqual({ x: expect.closeTo(first.x + 15 * (await sideOf(page))), y: first.y });
    expect(last.x).toBeLessThan(phone.viewport.width);

    const screen = await touchScreenOf(page);
    const from = await spotOf(page, 'Q8');
    await screen.press(from);
    for (const step of [20, 40]) await screen.move({ x: from.x - step, y: from.y - step });
    await screen.lift();
    await expect
      .poll(() => spotOf(page, 'Q8'))
      .toEqual({ ...from, y: expect.closeTo(from.y - 40) });

    await cellOf(page, 'R8').tap();
    await seeCells(page, 'R8, 1');
    await expect.poll(() => cellsPainted(page, '--cell-open', [0.15, 0.5])).toBe('R8');
    expect(await link.commands()).toHaveLength(1);
  });

  test('turns with the phone, and the arrow keys and the rows follow the screen', async () => {
    const { page } = await joinGame(EXPERT, SMALL);
    const step = async (key) => {
      await page.keyboard.press(key);
      return focusedLabel(page);
    };
    await cellOf(page, 'Q8').tap();
    await page.getByRole('row', { name: 'Column Q' }).waitFor();
    expect(await step('ArrowDown')).toBe('R8, hidden');
    await page.setViewportSize(LANDSCAPE.viewport);
    await page.getByRole('row', { name: 'Row 8' }).waitFor();
    expect(await step('ArrowDown')).toBe('R9, hidden');
    await page.setViewportSize(SMALL.viewport);
    await page.getByRole('row', { name: 'Column R' }).waitFor();
  });

  test('goes to a ping out of view on a tap on its label, and digs nothing', async () => {
    const { page, link, friend } = await joinGame(EXPERT, SMALL);
    friend.ping(cellAt(EXPERT, 29, 3));
    const label = page.getByRole('button', { name: 'Go to the ping by' });
    const middle = await spotOf(page, 'Q8');
    await expect.poll(async () => (await label.boundingBox()).y).toBeGreaterThan(middle.y);
    const { x, y, width, height } = await label.boundingBox();
    // The label ignores a tap that comes too soon to be aimed at it.
    const tapLabel = async () => {
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      return focusedLabel(page);
    };
    await expect.poll(tapLabel).toBe('AD4, hidden');
    await label.waitFor({ state: 'detached' });
    expect(await link.commands()).toEqual([]);
  });

  test('follows the rival’s moves in a hunt', async () => {
    const rows = lattice(EXPERT.width, 15).with(14, '*'.padEnd(EXPERT.width, '.'));
    const { room, clock, clients } = await openRoom({ rows, mode: 'hunt', players: 1 });
    const [rival] = clients;
    const page = await visit(room.url, SMALL);
    await buttonOf(page, 'I’m ready').waitFor();
    await startRound(clock, rival);
    await sees(page, '’s turn');
    await seeCells(page, 'P8, hidden');
    await reveal(rival, 'A1');
    await seeCells(page, 'A1, found mine');
    await reveal(rival, 'AC2');
    await seeCells(page, 'AC2, 1');
  });

  test('is zoomed by a pinch, and by a tap on its overview, and neither plays', async () => {
    const { page, link } = await joinGame(EXPERT, { ...NARROW, reducedMotion: 'reduce' });
    const screen = await touchScreenOf(page);
    const side = await sideOf(page);
    const { x, y } = await spotOf(page, 'P8');
    const apart = (gap) => [
      { x: x - gap, y },
      { x: x + gap, y },
    ];
    await screen.press(...apart(40));
    for (const gap of [60, 80]) await screen.move(...apart(gap));
    await screen.lift();
    await expect.poll(() => sideOf(page)).toBeCloseTo(2 * side, -0.5);

    const fit = buttonOf(page, 'Fit the board, or go back');
    await fit.tap();
    await expect.poll(() => sideOf(page)).toBeLessThan(14);
    await cellOf(page, 'AC15').tap();
    await expect.poll(() => sideOf(page)).toBeGreaterThan(32);
    await cellOf(page, 'AC15').tap();
    await seeCells(page, 'AC15, 1');
    expect(await link.commands()).toHaveLength(1);
  });
});

describeInBrowser('sixteen columns', () => {
  test.each([
    ['360', SMALL],
    ['320', NARROW],
  ])('show whole on a phone of %s px', async (_, phone) => {
    const { page } = await joinGame({ width: 16, height: 16 }, phone);
    await expect.poll(() => cellsPainted(page, '--tile', [0.5, 0.5])).toMatch(/^A1 .* P16$/);
    expect(await page.locator('[role=gridcell]').count()).toBe(256);
    expect(await page.locator('.minimap').isVisible()).toBe(false);
    expect(await cellsPainted(page, '--board-focus', [0.5, 0.07])).toBe('');
  });
});
