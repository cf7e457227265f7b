import { makeRoomCode } from '@sappers/protocol';
import { expect, onTestFinished, test } from 'vitest';
import { axeViolations } from '../support/axe.ts';
import { buttonOf, describeInBrowser, visit } from '../support/browser.ts';
import { openRoom, reveal, startRound } from '../support/table.ts';
import { BOARD, chooseFromMenu, CONNECTION_LOST, LAST_SAFE, sees } from './rooms.ts';

const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const STREAMING = `if (location.origin !== 'null') localStorage['sappers.streamer'] = 'on'`;

const standingsOn = (screen) => screen.getByRole('list', { name: 'Standings' }).locator('li');
const namesIn = (part) => part.locator('bdi').allTextContents();

/** The items that lie outside the window, or are cut off by their own box. */
function hiddenAmong(items) {
  return items.evaluateAll((all) =>
    all
      .filter((item) => {
        const { top, right, bottom, left } = item.getBoundingClientRect();
        const isInside = top >= 0 && left >= 0 && right <= innerWidth && bottom <= innerHeight;
        const { scrollWidth, clientWidth, scrollHeight, clientHeight } = item;
        return !isInside || scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 1;
      })
      .map((item) => item.textContent),
  );
}

describeInBrowser('the big screen', () => {
  test('shows forty racers from the lobby to the podium, through an outage', async () => {
    const { server, room, clock, clients } = await openRoom({
      rows: BOARD,
      players: 40,
      mode: 'race',
      openBoards: true,
      match: { format: 'series', rounds: 1 },
    });
    const [host] = clients;
    const [yan, zoe] = clients.slice(-2);
    await yan.send({ type: 'rename', name: '<b>Yan</b>' });
    await zoe.send({ type: 'rename', name: 'Zoe' });
    const screen = await visit(`${room.url}/screen`, { ...PROJECTOR, expected: [CONNECTION_LOST] });
    await sees(screen, makeRoomCode(room.id));
    await screen.getByRole('img', { name: 'QR code' }).waitFor();
    const crowd = screen.getByRole('list', { name: 'Players' }).locator('li');
    expect(await crowd.count()).toBe(40);
    expect(await hiddenAmong(crowd)).toEqual([]);
    expect(await axeViolations(screen)).toEqual([]);

    await startRound(clock, host, yan, zoe);
    await reveal(yan, 'B9');
    await reveal(zoe, 'B9', 'E9');
    const leaders = async () => (await namesIn(standingsOn(screen))).slice(0, 2);
    await expect.poll(leaders).toEqual(['Zoe', '<b>Yan</b>']);
    await screen.getByRole('img', { name: 'Zoe’s board' }).waitFor();
    expect(await standingsOn(screen).count()).toBe(40);
    expect(await hiddenAmong(standingsOn(screen))).toEqual([]);
    expect(await axeViolations(screen)).toEqual([]);

    await reveal(yan, ...LAST_SAFE);
    clock.advance(60_000);
    await sees(screen, '<b>Yan</b> wins the series');
    await zoe.send({ type: 'rename', name: 'Zoe Wolfeschlegelstein' });
    const podium = screen.getByRole('list', { name: 'Podium' });
    await expect.poll(async () => (await namesIn(podium))[1]).toBe('Zoe Wolfeschlegelstein');
    expect(await hiddenAmong(podium.locator('bdi'))).toEqual([]);
    expect(await axeViolations(screen)).toEqual([]);

    for (const client of clients.slice(1)) client.close();
    await server.stop();
    await sees(screen, 'Reconnecting…');
    await server.start();
    await host.send({ type: 'next' });
    await screen.locator('[data-scene=lobby]').waitFor();
    expect(host.view.members).toHaveLength(40);
  });

  test("draws a contest of teams in the teams' colours, as the players see it", async () => {
    const settings = { rows: BOARD, players: 4, mode: 'contest', teams: 2 };
    const { room, clock, clients } = await openRoom(settings);
    await startRound(clock, ...clients);
    const screen = await visit(`${room.url}/screen`, PROJECTOR);
    const teams = await screen.locator('sappers-board').evaluate((board) => [...board.teams]);
    expect(teams).toEqual(clients[0].view.members.map(({ seat, team }) => [seat, team]));
  });

  test('opens from the menu, late and transparent, and keeps the code from a stream', async () => {
    const { room, watchLink } = await openRoom({ rows: BOARD, players: 1, mode: 'race' });
    const ada = await visit(room.url);
    await chooseFromMenu(ada, 'Big screen');
    const opener = ada.getByRole('link', { name: 'Open the big screen' });
    expect(await opener.getAttribute('href')).toBe(`${room.url}/screen`);
    await ada.getByRole('switch', { name: 'Transparent' }).check();
    await ada.getByRole('combobox', { name: 'Delay' }).selectOption('30');
    expect(await axeViolations(ada, 'dialog')).toEqual([]);
    const [overlay] = await Promise.all([ada.context().waitForEvent('page'), opener.click()]);
    onTestFinished(() => overlay.close());
    await sees(overlay, 'Scan to watch');
    await sees(overlay, 'Delayed by 30 s');
    expect(overlay.url()).toBe(`${watchLink}/screen?delay=30&transparent`);
    expect(await overlay.content()).not.toContain(makeRoomCode(room.id));
    const backdrop = await overlay.evaluate(() =>
      ['html', 'main'].map(
        (name) => getComputedStyle(document.querySelector(name)).backgroundColor,
      ),
    );
    expect(backdrop).toEqual(['rgba(0, 0, 0, 0)', 'rgba(0, 0, 0, 0)']);

    await ada.keyboard.press('Escape');
    await buttonOf(ada, 'I’m ready').waitFor();
    const stream = await visit(`${room.url}/screen?delay=5`, { beforeLoad: STREAMING });
    await sees(stream, '2 players');
    await stream.reload();
    await sees(stream, 'Delayed by 5 s');
    const shown = (stream.url() + (await stream.locator('body').innerHTML())).toLowerCase();
    expect(shown.replaceAll(' ', '')).not.toContain(room.id);
    expect(await stream.getByRole('img', { name: 'QR code' }).count()).toBe(0);
  });
});
