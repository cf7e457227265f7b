import { HIDDEN } from '@sappers/model';
import { expect, test } from 'vitest';
import { axeViolations } from '../support/axe.ts';
import { focusedLabel, seePressed, spotOf, visitOverLink } from '../support/board-page.ts';
import { buttonOf, cellOf, describeInBrowser, PHONE, visit } from '../support/browser.ts';
import { openServer, reveal, startRound } from '../support/table.ts';
import { BOARD, chooseFromMenu, guestNamed, LAST_SAFE, open, playable } from './rooms.ts';
import { roomOn, sees, serve, unfoldPanel, visitorNamed } from './rooms.ts';

const INTERMEDIATE = [
  '...*............',
  '....*.*....*.*..',
  '..............*.',
  '....*.*..*......',
  '**..............',
  '..*...*.........',
  '............**.*',
  '.............*..',
  '*.......S...*.**',
  '...**...........',
  '..*...*...*.....',
  '...........*....',
  '.*.....*......**',
  '.....*.*.*......',
  '**..........*...',
  '........*...*.*.',
];
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

const readingOf = (page, label) => page.locator(`dt:has-text("${label}") + dd`).textContent();
const boardHasFocus = (page) =>
  page.evaluate(() => document.activeElement.matches('sappers-board'));

describeInBrowser('a room’s page', () => {
  test('lets a default round be won at 360×640 by taps alone, with no pan', async () => {
    const server = await serve({ layouts: [INTERMEDIATE] });
    const ada = await visit(server.url, SMALL_PHONE);
    await buttonOf(ada, 'Play').tap();
    await playable(ada);
    const [first, last] = [await spotOf(ada, 'A1'), await spotOf(ada, 'P16')];
    const side = (last.x - first.x) / 15;
    expect(side).toBeGreaterThanOrEqual(21);
    expect(first.x - side / 2).toBeGreaterThanOrEqual(0);
    expect(last.x + side / 2).toBeLessThanOrEqual(360);

    // Every tap goes where its cell was at the start.
    const faceOf = (cell) =>
      ada
        .locator('sappers-room-page')
        .evaluate(({ client }, at) => client.prediction.faceOf(at), cell);
    const layout = INTERMEDIATE.join('');
    const safeCells = [...Array(256).keys()].filter((cell) => layout[cell] === '.');
    for (const cell of [layout.indexOf('S'), ...safeCells]) {
      if ((await faceOf(cell)) !== HIDDEN) continue;
      await ada.touchscreen.tap(first.x + (cell % 16) * side, first.y + (cell >> 4) * side);
      await expect.poll(() => faceOf(cell)).not.toBe(HIDDEN);
    }
    await sees(ada, 'Board cleared!');
    expect(await readingOf(ada, 'Lives')).toBe('3');
  });

  test('shows a win with its flags and a zero counter, and a new best only if it is one', async () => {
    const server = await openServer({ layouts: [BOARD] });
    const ada = await visit(await roomOn(server));
    const timesRecordsFetched = () =>
      ada.evaluate((url) => performance.getEntriesByName(url).length, `${server.url}api/me`);
    const winIn = async (ms) => {
      await open(ada, 'E5');
      server.clock.advance(ms);
      const before = await timesRecordsFetched();
      await open(ada, ...LAST_SAFE);
      await expect.poll(timesRecordsFetched).toBe(before + 1);
    };
    await winIn(67_420);
    await sees(ada, 'A new best!');
    await sees(ada, '1:07.42');
    await cellOf(ada, 'A9', 'flag').waitFor();
    expect(await readingOf(ada, 'Mines left')).toBe('0');

    await ada.keyboard.press('F2');
    await winIn(70_000);
    await sees(ada, '1:10.00');
    expect(await ada.getByText('A new best!').count()).toBe(0);
  });

  test('gives the board the focus after Play and after a reload, and a hint on T', async () => {
    const server = await serve({ layouts: [INTERMEDIATE] });
    const ada = await visit(server.url);
    await buttonOf(ada, 'Play').click();
    await playable(ada);
    await expect.poll(() => boardHasFocus(ada)).toBe(true);
    await ada.reload();
    await playable(ada);
    await expect.poll(() => boardHasFocus(ada)).toBe(true);
    await open(ada, 'I9');
    await ada.keyboard.press('t');
    await buttonOf(ada, 'Show me').waitFor();
  });

  test('goes to a teammate at a tap on their name', async () => {
    const link = await roomOn(await serve());
    const ada = await visitorNamed('Ada', link, PHONE);
    const bo = await guestNamed('Bo', link);
    await reveal(bo, 'E5', 'H9');
    await cellOf(ada, 'H9', '2').waitFor();
    await unfoldPanel(ada);
    await ada.getByRole('button', { name: /^Bo / }).tap();
    await expect.poll(() => focusedLabel(ada)).toMatch(/^H9/);
  });

  test('marks the folded panel for a new message, which has its time, and folds a run of mines', async () => {
    const link = await roomOn(await serve(), { lives: 9 });
    const bo = await guestNamed('Bo', link);
    const ada = await visitorNamed('Ada', link, SMALL_PHONE);
    await reveal(bo, 'E5', 'A9', 'C9', 'D9');
    await bo.send({ type: 'chat', text: 'oops' });
    await ada.locator('[data-unread]').waitFor({ state: 'attached' });
    await unfoldPanel(ada);
    await ada.getByRole('button', { name: /^Chat/ }).tap();
    await ada.locator('[data-unread]').waitFor({ state: 'detached' });
    expect(await ada.locator('.said time').textContent()).toMatch(/^\d+:\d\d/);
    expect(await ada.locator('.event.hit span').allTextContents()).toEqual(['Bo hit mines · D9']);
  });

  test('leaves five rows of a race over the open panel of a small phone', async () => {
    const server = await openServer({ layouts: [BOARD] });
    const link = await roomOn(server, { mode: 'race' });
    const bo = await guestNamed('Bo', link);
    const ada = await visitorNamed('Ada', link, SMALL_PHONE);
    await startRound(server.clock, bo);
    await playable(ada);
    await unfoldPanel(ada);
    const rowsInView = async () => {
      const { y: top } = await ada.locator('.board-frame').boundingBox();
      const { y: bottom } = await buttonOf(ada, 'Flag').boundingBox();
      return (bottom - top) / (await cellOf(ada, 'E5').boundingBox()).height;
    };
    await expect.poll(rowsInView).toBeGreaterThan(5);
  });

  test('keeps the chat for somebody who is typing when a later round ends', async () => {
    const link = await roomOn(await serve());
    const bo = await guestNamed('Bo', link);
    const ada = await visitorNamed('Ada', link);
    await unfoldPanel(ada);
    await reveal(bo, 'E5', ...LAST_SAFE);
    await ada.getByRole('link', { name: 'Watch the replay' }).waitFor();
    await bo.send({ type: 'next' });
    await bo.until(({ round }) => round.id === 2 && round.phase === 'running');
    const message = ada.getByRole('textbox', { name: 'Message' });
    await message.fill('one more');
    await reveal(bo, 'E5', ...LAST_SAFE);
    await sees(ada, 'Board cleared!');
    expect(await message.isVisible()).toBe(true);
  });

  test('drops the messages of a player whom the host removes', async () => {
    const link = await roomOn(await serve());
    const bo = await guestNamed('Bo', link);
    const troll = await guestNamed('Troll', link);
    const ada = await visitorNamed('Ada', link);
    await unfoldPanel(ada);
    await bo.send({ type: 'chat', text: 'hello' });
    await troll.send({ type: 'chat', text: 'boo' });
    const messages = () => ada.locator('.said p').allTextContents();
    await expect.poll(messages).toEqual(['hello', 'boo']);
    await bo.send({ type: 'remove', seat: troll.view.seat });
    await expect.poll(messages).toEqual(['hello']);
    await sees(ada, 'Troll joined');
  });

  test('opens a race at 0%, and shows a racer their place between their nearest rivals', async () => {
    const server = await openServer({ layouts: [BOARD] });
    const link = await roomOn(server, { mode: 'race' });
    const rivals = [];
    for (const name of ['Bo', 'Cleo', 'Dev', 'Eun']) rivals.push(await guestNamed(name, link));
    const [bo, cleo, dev] = rivals;
    const ada = await visitorNamed('Ada', link, SMALL_PHONE);
    await unfoldPanel(ada);
    await startRound(server.clock, bo, cleo, dev);
    await playable(ada);
    await ada.getByRole('complementary').waitFor({ state: 'hidden' });
    expect(await readingOf(ada, 'Cleared')).toBe('0%');

    await reveal(dev, ...LAST_SAFE);
    await reveal(cleo, 'B9', 'E9');
    await open(ada, 'B9');
    const standings = ada.getByRole('list', { name: 'Standings' });
    await sees(standings, '3rd of 5');
    expect(await standings.locator('bdi').allTextContents()).toEqual(['Cleo', 'Ada', 'Bo']);
  });

  test('keeps a click that is made before F2 has been answered', async () => {
    const { page: ada, link } = await visitOverLink(await roomOn(await serve()));
    await open(ada, 'E5');
    await link.stall();
    await ada.keyboard.press('F2');
    await cellOf(ada, 'E5', 'hidden').click();
    // This press begins before the new round has come, and ends after.
    const { x, y } = await spotOf(ada, 'B9');
    await ada.mouse.move(x, y);
    await ada.mouse.down();
    await seePressed(ada, 'E5 B9');
    await link.resume();
    await cellOf(ada, 'E5', 'empty').waitFor();
    await ada.mouse.up();
    await cellOf(ada, 'B9', '2').waitFor();
    expect(await link.commands()).toMatchObject([
      { type: 'reveal', round: 1 },
      { type: 'next', round: 1 },
      { type: 'reveal', round: 2 },
      { type: 'reveal', round: 2 },
    ]);
  });

  test('shows a weak connection with its round trip, until it is better', async () => {
    const { page: ada, link } = await visitOverLink(await roomOn(await serve()));
    await ada.clock.install();
    await ada.clock.pauseAt(Date.now() + 5000);
    const send = () =>
      ada
        .locator('sappers-room-page')
        .evaluate(({ client }) => void client.send({ type: 'ready', ready: false }));
    const board = await ada.locator('sappers-board').boundingBox();
    await link.stall();
    await send();
    await ada.clock.runFor(340);
    await link.resume();
    const sign = ada.getByRole('img', { name: 'Weak connection: an answer takes 340 ms.' });
    await sign.waitFor();
    expect(await ada.locator('sappers-board').boundingBox()).toEqual(board);

    await send();
    await sign.waitFor({ state: 'detached' });
  });

  test('lets the host turn the look-ahead off', async () => {
    const link = await roomOn(await serve());
    const ada = await visitorNamed('Ada', link);
    const bo = await guestNamed('Bo', link);
    await chooseFromMenu(ada, 'Room settings');
    await ada.getByRole('switch', { name: 'Look-ahead', checked: true }).click();
    await bo.until(({ room }) => room.lookahead === false);
    await ada.getByRole('switch', { name: 'Look-ahead', checked: false }).waitFor();
  });

  test('has Classic’s counters and face, which shows the round’s end and starts the next', async () => {
    const link = await roomOn(await serve(), { lives: 1 });
    const ada = await visit(link, { preferences: { theme: 'classic' } });
    const face = ada.locator('.face');
    const seeFace = (expression) => face.locator(`[data-expression=${expression}]`).waitFor();
    await seeFace('calm');
    await playable(ada);
    // 0, 1 and 0 light six, two and six segments.
    expect(await ada.locator('.counter').first().locator('[data-lit]').count()).toBe(14);
    await cellOf(ada, 'E5').hover();
    await ada.mouse.down();
    await seeFace('tense');
    await ada.mouse.up();
    await open(ada, 'A9');
    await seeFace('lost');
    await face.click();
    await open(ada, 'E5', ...LAST_SAFE);
    await seeFace('won');
    expect(await readingOf(ada, 'Mines left')).toMatch(/^\s*0\s*$/);
    expect(await axeViolations(ada)).toEqual([]);
  });
});
