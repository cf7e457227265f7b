import { expect, test } from 'vitest';
import { buttonOf, cellOf, describeInBrowser, visit } from '../support/browser.ts';
import { enter } from '../support/table.ts';
import { chooseFromMenu, CONNECTION_LOST, open, roomOn, sees, serve } from './rooms.ts';

const UNAVAILABLE = { code: 'unavailable', message: 'The room is moving.', retry: true };

/** From now on the page's time passes only when the test says so. */
async function stopTime(page) {
  // The clock can only be stopped at a time that is still to come.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
}

/** The page shows nothing of a brief reconnect, so only its client can say how far it has come. */
function seeStatus(page, status) {
  const read = () => page.locator('sappers-room-page').evaluate(({ client }) => client.status);
  return expect.poll(read).toMatchObject(status);
}

/** Gives a function that lists every look that the page has had since, hidden text included. */
async function watchLooks(page) {
  const looks = await page.evaluateHandle(() => {
    const board = document.querySelector('sappers-board').shadowRoot;
    const focused = document.activeElement;
    const seen = new Set();
    const note = () => {
      const copy = document.body.cloneNode(true);
      // The round's clock goes on.
      copy.querySelector('.readout').remove();
      const look = {
        text: copy.textContent + board.textContent,
        cell: board.querySelector('[role=gridcell]')?.getBoundingClientRect(),
        hasDialog: document.querySelector('dialog[open]') !== null,
        hasFocus: document.activeElement === focused,
      };
      seen.add(JSON.stringify(look));
    };
    const everything = { subtree: true, childList: true, characterData: true, attributes: true };
    for (const root of [document.body, board]) new MutationObserver(note).observe(root, everything);
    note();
    return () => (note(), [...seen]);
  });
  return () => looks.evaluate((list) => list());
}

/** Ada's page is the first to come back, after 1.5 s. Bo follows. */
async function moveRoom(server, link, ada, bo) {
  await server.stop();
  bo.close();
  await seeStatus(ada, { state: 'reconnecting' });
  await ada.clock.runFor(1450);
  await server.start();
  await ada.evaluate(() => dispatchEvent(new Event('online')));
  await ada.clock.runFor(50);
  await seeStatus(ada, { state: 'online' });
  await ada.clock.runFor(1000);

  await enter(link, { token: bo.token });
  const members = () =>
    ada.locator('sappers-room-page').evaluate((page) => page.client.view.members);
  await expect.poll(members).toMatchObject([{ online: true }, { online: true }]);
  await ada.clock.runFor(3000);
}

async function hostWithGuest(settings) {
  const server = await serve();
  const link = await roomOn(server, settings);
  const ada = await visit(server.url, { expected: [CONNECTION_LOST] });
  // Before the room loads, so that none of its timers is a real one that the clock can't stop.
  await ada.clock.install();
  await ada.goto(link);
  await buttonOf(ada, 'Menu').waitFor();
  const bo = await enter(link);
  await ada.getByRole('button', { name: /^Manage/ }).waitFor();
  return { server, link, ada, bo };
}

describeInBrowser('a reconnect', () => {
  test('that is brief changes nothing on the page, and a longer one is announced', async () => {
    const { server, link, ada, bo } = await hostWithGuest();
    await open(ada, 'E5');
    await ada.getByRole('grid').press('+');
    await chooseFromMenu(ada, 'Change your name');
    const name = ada.getByRole('textbox', { name: 'Name' });
    await name.fill('Half a na');
    await stopTime(ada);
    await ada.clock.runFor(1000);
    const looks = await watchLooks(ada);

    await moveRoom(server, link, ada, bo);
    expect(await looks()).toHaveLength(1);
    expect(await name.inputValue()).toBe('Half a na');

    await server.stop();
    await seeStatus(ada, { state: 'reconnecting' });
    await ada.clock.runFor(2000);
    await ada.locator('[role=status]', { hasText: 'Reconnecting…' }).waitFor();
  });

  test('that is brief doesn’t tell the host of a lobby that the others have gone', async () => {
    const { server, link, ada, bo } = await hostWithGuest({ mode: 'hunt', mines: 11 });
    await sees(ada, '0 of 1 ready');
    await stopTime(ada);
    const looks = await watchLooks(ada);

    await moveRoom(server, link, ada, bo);
    expect(await looks()).toHaveLength(1);
  });

  test('on the way in looks like joining', async () => {
    const server = await serve();
    const ada = await visit(server.url);
    let isMoving = true;
    await ada.routeWebSocket(/socket\.io/, (socket) => {
      socket.connectToServer().onMessage((message) => {
        const turnsAway = isMoving && message.startsWith('42["welcome"');
        socket.send(turnsAway ? `42${JSON.stringify(['bye', UNAVAILABLE])}` : message);
      });
    });
    await stopTime(ada);
    await ada.goto(await roomOn(server));
    await seeStatus(ada, { state: 'connecting' });
    await ada.clock.runFor(1);
    await seeStatus(ada, { bye: UNAVAILABLE });
    expect(await ada.getByRole('main').textContent()).toContain('Joining');

    isMoving = false;
    await ada.clock.resume();
    await cellOf(ada, 'E5').waitFor();
  });
});
