import { expect, test } from 'vitest';
import { buttonOf, cellOf, describeInBrowser, visit } from '../support/browser.ts';
import { CONNECTION_LOST, flag, NOT_FOUND, open, roomOn, say, sees, serve } from './rooms.ts';
import { unfoldPanel } from './rooms.ts';

const RELOAD_ADVICE = /^Part of this page didn’t load.*reload/;

/** An update gives the scripts new names, so the server no longer has those that a page asks for. */
function renameScripts(page) {
  return page.route('**/assets/*.js', (route) =>
    route.continue({ url: route.request().url().replace(/\.js$/, '-gone.js') }),
  );
}

/** A player in a running round. `rewrite` changes the socket's messages from then on, both ways. */
async function playThroughRelay(server) {
  const page = await visit(server.url, { expected: [CONNECTION_LOST] });
  let change = (message) => message;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const upstream = socket.connectToServer();
    socket.onMessage((message) => upstream.send(change(message)));
    upstream.onMessage((message) => socket.send(change(message)));
  });
  await page.goto(await roomOn(server));
  await open(page, 'E5');
  const rewrite = (from, to) => void (change = (message) => message.replaceAll(from, to));
  return { page, rewrite };
}

describeInBrowser('a page left open across a deploy', () => {
  test('says that the server is away, and carries on with no move lost', async () => {
    const server = await serve();
    const link = await roomOn(server);
    const ada = await visit(link, { expected: [CONNECTION_LOST] });
    await open(ada, 'E5');
    await flag(ada, 'I9');
    await ada.waitForLoadState('networkidle');
    await server.stop();
    await sees(ada, 'Reconnecting…');
    await flag(ada, 'A9');
    await cellOf(ada, 'B9').click();

    await server.start();
    await cellOf(ada, 'B9', '2').waitFor();
    expect(await ada.getByText('Reconnecting…').count()).toBe(0);
    await ada.reload();
    for (const name of ['A9', 'I9']) await cellOf(ada, name, 'flag').waitFor();
    await open(ada, 'E9', 'H9');
    await sees(ada, 'Board cleared!');
  });

  test('plays on without the parts that are gone, and says to reload', async () => {
    const ada = await visit(await roomOn(await serve()), { expected: [NOT_FOUND] });
    await renameScripts(ada);
    await open(ada, 'E5');
    await sees(ada, RELOAD_ADVICE);

    // The missing effects are spoken of once, and a missing dialog whenever it is asked for.
    await ada.evaluate(() => document.querySelector('.toast')?.remove());
    await open(ada, 'B9');
    expect(await ada.getByRole('alert').count()).toBe(0);
    await buttonOf(ada, 'Invite').click();
    await sees(ada, RELOAD_ADVICE);

    await ada.getByRole('link', { name: 'Home' }).click();
    await ada.getByRole('heading', { name: 'This page didn’t load' }).waitFor();
    await ada.unrouteAll();
    await buttonOf(ada, 'Reload').click();
    await buttonOf(ada, 'Play').waitFor();
  });

  test('says to reload when the server has another protocol, and keeps the seat', async () => {
    const server = await serve();
    const { page: ada, rewrite } = await playThroughRelay(server);
    rewrite(/"protocol":\d+/g, '"protocol":0');
    await server.restart();
    await sees(ada, 'This page is out of date');

    rewrite(/"protocol":0/g, '$&');
    await buttonOf(ada, 'Reload').click();
    await unfoldPanel(ada);
    await sees(ada, /You · Host · \d+ cells/);
    await open(ada, 'B9');
  });

  test('bears with a later server’s codes and notices, and says to reload for its modes', async () => {
    const { page: ada, rewrite } = await playThroughRelay(await serve());
    rewrite('"kind":"hit"', '"kind":"later"');
    await open(ada, 'A9');
    await say(ada, 'oops');
    await sees(ada, 'oops');

    rewrite(/"code":"[^"]+","message":"[^"]+"/g, '"code":"later","message":"Not today."');
    await say(ada, 'o'.repeat(501));
    await sees(ada, 'Not today.');

    rewrite('"mode":"coop"', '"mode":"later"');
    await buttonOf(ada, 'Restart').click();
    await sees(ada, 'This page is out of date');
  });
});
