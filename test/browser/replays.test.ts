import { readFileSync } from 'node:fs';
import { describeFile, parseFile } from '@sappers/formats';
import { openDaily } from '@sappers/sdk';
import { expect, test } from 'vitest';
import { axeViolations } from '../support/axe.ts';
import {
  buttonOf,
  cellOf,
  describeInBrowser,
  PHONE,
  visit,
  WITH_MOTION_AND_SOUND,
} from '../support/browser.ts';
import { avf } from '../support/replays.ts';
import {
  enter,
  inPhase,
  LAST_SAFE_CELLS,
  openRoom,
  openServer,
  reveal,
  ROWS,
  startRound,
} from '../support/table.ts';
import { lastBoard, startTerminalPlayer } from '../support/terminal.ts';
import { goBackHome, sees, signedInAs, unfoldPanel } from './rooms.ts';

/** Bo leads, Ada overtakes and wins in 8 s, and Bo hits a mine and resigns. */
async function finishedRace() {
  const { server, clock, room, clients } = await openRoom({ mode: 'race' });
  const [ada, bo] = clients;
  await ada.send({ type: 'rename', name: 'Ada' });
  await bo.send({ type: 'rename', name: '<b>Bo</b>' });
  await startRound(clock, ada, bo);
  const moves = [[bo, 'A1'], ...LAST_SAFE_CELLS.map((cell) => [ada, cell])];
  for (const [player, cell] of moves.toSpliced(4, 0, [bo, 'A2'])) {
    clock.advance(1000);
    await reveal(player, cell);
  }
  await bo.send({ type: 'resign' });
  const { round } = await inPhase(ada, 'ended');
  return { server, room, ada, link: `${server.url}replay/${round.replay}` };
}

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return parseFile(readFileSync(await download.path()));
}

/** Pastes text on the home page, or drops bytes on it as a file. */
async function give(page, content) {
  await buttonOf(page, 'Choose a file').waitFor();
  await page.evaluate((content) => {
    const data = new DataTransfer();
    const init = { dataTransfer: data, clipboardData: data, bubbles: true };
    if (typeof content === 'string') {
      data.setData('text/plain', content);
      document.body.dispatchEvent(new ClipboardEvent('paste', init));
    } else {
      data.items.add(new File([Uint8Array.from(content)], 'game.avf'));
      document.body.dispatchEvent(new DragEvent('drop', init));
    }
  }, content);
}

describeInBrowser('replays, files and records', () => {
  test('a browser player and a terminal player clear a board together', async () => {
    const { room } = await openRoom({ players: 0 });
    const page = await visit(room.url);
    await cellOf(page, 'D3', 'hidden').click();
    await cellOf(page, 'B1', '1').waitFor();
    const tim = await startTerminalPlayer(room.url, '--name', 'Tim');
    expect(lastBoard(tim.screen)[0]).toBe('?10001?');

    await tim.type('flag A2');
    await cellOf(page, 'A2', '.*flag').waitFor();
    for (const cell of ['A1', 'A3', 'A5']) await cellOf(page, cell, 'hidden').click();
    await cellOf(page, 'A5', '1').waitFor();
    for (const cell of ['G1', 'G3', 'G5']) await tim.type(`reveal ${cell}`);

    expect(tim.screen).toContain('You won');
    await unfoldPanel(page);
    await page.locator('sappers-round-figures').getByText('Tim', { exact: true }).waitFor();
  });

  test("a race's replay shows both boards, reviews a mine, plays to its end and exports", async () => {
    const { room, link } = await finishedRace();
    const page = await visit(link);
    await page.getByRole('img', { name: 'Ada’s board' }).waitFor();
    await page.getByRole('img', { name: '<b>Bo</b>’s board' }).waitFor();
    await page.getByRole('img', { name: /^Ada reached 100% at 8.00 s/ }).waitFor();
    await page.getByRole('button', { name: /Ada took the lead/ }).waitFor();
    expect(await page.content()).not.toContain(room.id);
    // It ended as races do, which takes no notice above the boards.
    expect(await page.locator('.notice').count()).toBe(0);

    await page.getByRole('button', { name: /Bo<\/b> hit a mine/ }).click();
    await sees(page, /opens A2. There is a mine on A2. That can be proven/);
    await page.getByLabel('Boards shown').selectOption('<b>Bo</b>’s board');
    await buttonOf(page, 'Mine odds').click();
    await cellOf(page, 'A2', 'hidden.*100').waitFor();
    await page.keyboard.press('ArrowRight');
    await cellOf(page, 'A2', 'exploded').waitFor();
    await sees(page, 'Frozen');

    await page.getByLabel('Position').fill('0');
    await cellOf(page, 'A1', 'hidden').waitFor();
    await page.getByLabel('Speed').selectOption('8');
    await buttonOf(page, 'Play').click();
    await buttonOf(page, 'Watch again').waitFor();

    await buttonOf(page, 'Export').click();
    const game = await downloaded(page, buttonOf(page, 'Download RAWVF').first());
    expect(game.player).toBe('Ada');
    expect(describeFile(game).game).toMatchObject({ outcome: 'won', timeMs: 8000 });
    const board = await downloaded(page, buttonOf(page, 'Download MBF'));
    expect(board.layout.minefield.toRows()).toEqual(ROWS);
  });

  test('a replay opens playing, with its controls on a small screen, and Space pauses it', async () => {
    const { link } = await finishedRace();
    const viewport = { width: 360, height: 640 };
    const page = await visit(link, { ...WITH_MOTION_AND_SOUND, viewport });
    const { y, height } = await buttonOf(page, 'Pause').boundingBox();
    expect(y + height).toBeLessThan(viewport.height);

    await page.getByLabel('Speed').selectOption('0.25');
    const odds = buttonOf(page, 'Mine odds');
    await odds.click();
    await page.keyboard.press('Space');
    await buttonOf(page, 'Play').waitFor();
    await sees(page, 'Each hidden cell shows its chance of a mine');
    expect(await axeViolations(page)).toEqual([]);

    // A button that was reached with Tab keeps Space for itself.
    await page.getByLabel('Boards shown').press('Tab');
    await page.keyboard.press('Space');
    await odds.and(page.locator('[aria-pressed=false]')).waitFor();
    await buttonOf(page, 'Play').waitFor();
  });

  test('a dropped replay is watched, and a pasted board is played, with only the layout sent', async () => {
    const server = await openServer();
    const page = await visit(server.url);
    const uploads = [];
    page.on('request', (request) => request.postData() && uploads.push(request.postDataJSON()));
    const game = [
      ...avf(ROWS, [
        [0, 'lr', 56, 40],
        [2500, 'lr', 8, 24],
      ]),
    ];

    await give(page, game.slice(0, 100));
    await sees(page, /game.avf: The AVF replay is cut short/);
    await give(page, game);
    await sees(page, 'Lost · 3BV 7 · AVF replay · game.avf');
    await cellOf(page, 'B1', '1').waitFor();

    await goBackHome(page);
    await give(page, ROWS.join('\r\n'));
    await cellOf(page, 'A2', 'hidden').waitFor();
    await page.getByLabel('Show the mines').check();
    await cellOf(page, 'A2', 'mine').waitFor();
    await buttonOf(page, 'Play this board').click();
    await page.waitForURL(/\/r\//);
    const friend = await enter(page.url());
    expect(friend.view.round.origin).toEqual({ kind: 'known' });
    expect(uploads).toEqual([{ mode: 'coop', layout: { rows: ROWS, start: null } }]);
  });

  test("a daily board's replay says that it must wait, until the day is over", async () => {
    const server = await openServer();
    const token = 'a-secret-of-my-own-choosing';
    const ada = await enter((await openDaily(server.url, token)).url, { token });
    await inPhase(ada, 'running');
    await reveal(ada, 'A1');
    await ada.send({ type: 'resign' });
    const { round } = await inPhase(ada, 'ended');

    const page = await visit(`${server.url}replay/${round.replay}`, { expected: [/40[34]/] });
    await sees(page, 'This replay has to wait');
    server.clock.advance(48 * 3600_000);
    await buttonOf(page, 'Try again').click();
    await buttonOf(page, 'Play this board').waitFor();
    await page.goto(`${server.url}replay/nothing`);
    await sees(page, 'No such replay');
  });

  test('a race is charted on its result, and the personal page leads to its replay', async () => {
    const { server, room, ada } = await finishedRace();
    const page = await visit(room.url, { beforeLoad: signedInAs(ada) });
    await page.getByRole('img', { name: /Bo<\/b> reached 16%/ }).waitFor();

    await page.goto(`${server.url}me`);
    await page.getByRole('link', { name: /Race · 7×5.*Won/ }).click();
    await page.getByRole('button', { name: /hit a mine/ }).click();
    await sees(page, 'That can be proven');
    expect(await axeViolations(page)).toEqual([]);
  });

  test('a clean solo win is a best time, among the guessing boards', async () => {
    const rows = [...Array(7).fill('.........'), '.*.......', '*********'];
    const { server, clock, clients } = await openRoom({ rows, players: 1 });
    const [ada] = clients;
    await reveal(ada, 'E1');
    clock.advance(1250);
    await reveal(ada, 'A8');

    const page = await visit(`${server.url}me`, { ...PHONE, beforeLoad: signedInAs(ada) });
    await page.getByRole('row', { name: 'Beginner – 1.25 s' }).waitFor();
    await sees(page, '100%');
    expect(await axeViolations(page)).toEqual([]);
  });
});
