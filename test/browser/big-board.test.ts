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
    await minimap.click({ position: { x: width * 0.8, y: height * 0.8 } });
    await cellOf(page, 'ADU801').waitFor();

    await page.locator('[role=grid]').press('e');
    expect(await focusedLabel(page)).toBe('C3, hidden');
    friend.ping(cellAt(HUGE, 999, 0));
    await page.locator('sappers-board [aria-live]', { hasText: 'pinged ALL1' }).waitFor();
    await page.keyboard.press('g');
    expect(await focusedLabel(page)).toBe('ALL1, hidden');
  });
});

describeInBrowser('Expert on a phone', () => {
  const EXPERT = { width: 30, height: 16 };

  test.each([
    ['upright', PHONE],
    ['on its side', LANDSCAPE],
    ['of 320 px', NARROW],
  ])('%s has cells for a finger, and a drag pans without playing', async (_, phone) => {
    // Without the glide, the board rests where the finger leaves it.
    const { page, link } = await joinGame(EXPERT, {
      ...phone,
      reducedMotion: 'reduce',
      preferences: { longPressMs: 800 },
    });
    expect(await sideOf(page)).toBeGreaterThanOrEqual(32);
    const screen = await touchScreenOf(page);
    const from = await spotOf(page, 'Q8');
    await screen.press(from);
    for (const step of [30, 60]) await screen.move({ ...from, x: from.x - step });
    await screen.lift();
    await expect.poll(async () => (await spotOf(page, 'Q8')).x).toBeCloseTo(from.x - 60, 0);

    await cellOf(page, 'R8').tap();
    await seeCells(page, 'R8, 1');
    expect(await link.commands()).toHaveLength(1);
  });

  test('follows the rival’s moves in a hunt', async () => {
    const rows = lattice(EXPERT.width, 15).with(14, '*'.padEnd(EXPERT.width, '.'));
    const { room, clock, clients } = await openRoom({ rows, mode: 'hunt', players: 1 });
    const [rival] = clients;
    const page = await visit(room.url, PHONE);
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
    const { page, link } = await joinGame(EXPERT, { ...PHONE, reducedMotion: 'reduce' });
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
    await fit.tap();
    await cellOf(page, 'AC15').tap();
    await expect.poll(() => sideOf(page)).toBeGreaterThan(32);
    await cellOf(page, 'AC15').tap();
    await seeCells(page, 'AC15, 1');
    expect(await link.commands()).toHaveLength(1);
  });
});
