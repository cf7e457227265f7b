import { openDaily } from '@sappers/sdk';
import { expect, test } from 'vitest';
import { axeViolations } from '../support/axe.ts';
import { buttonOf, describeInBrowser, visit } from '../support/browser.ts';
import { enter, inPhase, openServer, reveal } from '../support/table.ts';
import { CONNECTION_LOST, guestNamed, NOT_FOUND, playable } from './rooms.ts';
import { roomOn, sees, serve, signedInAs } from './rooms.ts';

describeInBrowser('the pages around the game', () => {
  test('a link joins with something stuck to it, in the address bar or in the code field', async () => {
    const server = await serve();
    const link = await roomOn(server);
    const ada = await visit(`${link})%`, { expected: [NOT_FOUND] });
    await playable(ada);
    expect(ada.url()).toBe(link);

    await ada.goto(server.url);
    const join = async (text) => {
      await ada.getByLabel('Room code').fill(text);
      await buttonOf(ada, 'Join').click();
    };
    await join('https://games.test/r/k7m2qx9d40');
    await sees(ada, 'That link leads to another server');
    await join(`<${link.replace('http://', '')}>`);
    await playable(ada);
  });

  test('the home page loads none of a room’s script', async () => {
    const page = await visit((await serve()).url);
    await buttonOf(page, 'Play').waitFor();
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name.split('/').at(-1)),
    );
    expect(loaded).toContainEqual(expect.stringMatching(/^home-page-.*\.js$/));
    // If it does, see the lists of shared files in vite.config.ts.
    expect(loaded).not.toContainEqual(expect.stringMatching(/^room-.{8}\.js$/));
  });

  test('Back closes Preferences', async () => {
    const ada = await visit((await serve()).url);
    await ada.getByRole('link', { name: 'Your games' }).click();
    // The header is drawn anew with the page, which would lose a press that is under way.
    await ada.locator('sappers-me-page').waitFor();
    await buttonOf(ada, 'Preferences').click();
    await ada.getByRole('dialog').waitFor();
    await ada.goBack();
    await ada.getByRole('dialog').waitFor({ state: 'detached' });
  });

  test('the mines follow a typed size, until they are typed themselves', async () => {
    const ada = await visit((await serve()).url);
    const field = (name) => ada.getByRole('spinbutton', { name });
    const type = async (name, text) => {
      await field(name).clear();
      await field(name).pressSequentially(text);
    };
    await ada.getByRole('radio', { name: 'Custom' }).check();
    await type('Width', '200');
    await type('Height', '200');
    expect(await field('Mines').inputValue()).toBe('6250');
    await type('Mines', '500');
    await type('Width', '100');
    expect(await field('Mines').inputValue()).toBe('500');
  });

  test('no choice spills over its button in a wide font on a narrow phone', async () => {
    const ada = await visit((await serve()).url, { viewport: { width: 320, height: 640 } });
    await buttonOf(ada, 'Play').waitFor();
    const spilling = await ada.evaluate(() => {
      document.documentElement.style.font = '20px monospace';
      const boxes = [...document.querySelectorAll('.choice, .quick-modes, .new-game')];
      return boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.innerText);
    });
    expect(spilling).toEqual([]);
  });

  test('a home page that is left open past midnight offers the new daily board', async () => {
    const server = await openServer();
    const token = 'a-secret-of-my-own-choosing';
    const player = await enter((await openDaily(server.url, token)).url, { token });
    await inPhase(player, 'running');
    await reveal(player, 'A1');
    await player.send({ type: 'resign' });
    const ada = await visit(server.url, { beforeLoad: signedInAs(player) });
    await sees(ada, 'Today’s board got away');

    server.clock.advance(24 * 3600_000);
    await ada.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await buttonOf(ada, 'Play today’s board').waitFor();
  });

  test('Your games says that the server is away, and loads when tried again', async () => {
    const server = await serve();
    const player = await guestNamed('Ada', await roomOn(server));
    const ada = await visit(`${server.url}me`, {
      beforeLoad: signedInAs(player),
      expected: [CONNECTION_LOST],
    });
    await sees(ada, /You play as .?Ada/);
    await server.stop();
    await ada.getByRole('link', { name: 'Your games' }).click();
    await sees(ada, 'The server can’t be reached');
    expect(await axeViolations(ada)).toEqual([]);

    await server.start();
    await buttonOf(ada, 'Try again').click();
    await sees(ada, /You play as .?Ada/);
  });
});
