import { expect, test } from 'vitest';
import { buttonOf, describeInBrowser, devtoolsOf, LAN_HOST, visit } from '../support/browser.ts';
import { evf } from '../support/replay-files.ts';
import { openSite } from '../support/site.ts';
import { ROWS } from '../support/table.ts';
import { CONNECTION_LOST, LAST_SAFE, open, playable, roomOn, sees, serve } from './rooms.ts';
import { begin, goToYourGames, labelsOf, lose, roundsIn, win } from './solo.ts';

const WITH_WORKER = { serviceWorkers: 'allow', expected: [CONNECTION_LOST] };

const workerHasThePage = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const mainScriptOf = (page) => page.locator('script[type=module]').getAttribute('src');

/** A visitor who has seen the home page once. Their browser's ordinary cache is then emptied. */
async function visitOnce(path = '', options = {}) {
  const PUBLIC_URL = path && `https://example.org/${path}`;
  const site = await openSite(await serve({ env: { PUBLIC_URL, TRUST_PROXY: 'loopback' } }));
  const home = site.url + path;
  const ada = await visit(home, { ...WITH_WORKER, ...options });
  await workerHasThePage(ada);
  const devtools = await devtoolsOf(ada);
  async function setOffline(isOffline) {
    site.isCut = isOffline;
    await devtools.send('Network.clearBrowserCache');
    await ada.context().setOffline(isOffline);
  }
  return { site, home, ada, setOffline };
}

describeInBrowser('without a network', () => {
  test.each(['', 'games/mines/'])(
    'at /%s, a game that is won offline reaches Your games once, and a deploy is picked up',
    // The worker installs twice, and the page loads six times.
    { timeout: 120_000 },
    async (path) => {
      const { site, home, ada, setOffline } = await visitOnce(path);
      await setOffline(true);
      await ada.reload();
      await sees(ada, 'The server can’t be reached');
      await ada.getByRole('link', { name: 'Play Solo' }).click();
      await begin(ada);
      await win(ada);
      await goToYourGames(ada);
      await ada.reload();
      await expect.poll(() => roundsIn(ada, 'Waiting on this device').count()).toBe(1);

      await setOffline(false);
      await roundsIn(ada, 'Your rounds').waitFor();
      // From here on only the server has the replay.
      await ada.evaluate(() => localStorage.removeItem('sappers.solo.latest'));
      await ada.reload();
      await roundsIn(ada, 'Your rounds').getByText('Solo · Beginner').waitFor();
      expect(await ada.locator('.round-line').count()).toBe(1);
      await roundsIn(ada, 'Your rounds').click();
      await buttonOf(ada, 'Play').click();
      const hidden = async () => (await labelsOf(ada)).filter((label) => /hidden/.test(label));
      await expect.poll(async () => (await hidden()).length).toBeLessThanOrEqual(10);

      const before = await mainScriptOf(ada);
      site.deploy();
      await ada.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
      await sees(ada, 'Sappers has been updated');
      await Promise.all([
        ada.waitForEvent('load'),
        ada.getByRole('link', { name: 'Your games' }).click(),
      ]);
      const after = await mainScriptOf(ada);
      expect(after).not.toBe(before);

      await setOffline(true);
      await ada.goto(`${home}solo`);
      await sees(ada, 'Board cleared!');
      expect(await mainScriptOf(ada)).toBe(after);
      await setOffline(false);
    },
  );

  test('the first load after a deploy is the new build', async () => {
    const { site, ada } = await visitOnce();
    const before = await mainScriptOf(ada);
    site.deploy();
    await ada.reload();
    await buttonOf(ada, 'Play').waitFor();
    expect(await mainScriptOf(ada)).not.toBe(before);
  });

  test('only the language in use is fetched, and it is kept through a deploy', async () => {
    const { site, ada, setOffline } = await visitOnce('', { locale: 'de' });
    const keptLanguages = async () => {
      const cache = await caches.open(`locales-${document.baseURI}`);
      return (await cache.keys()).map(({ url }) => url);
    };
    await expect.poll(() => ada.evaluate(keptLanguages)).toHaveLength(1);
    const [before] = await ada.evaluate(keptLanguages);
    site.deploy();
    await ada.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect.poll(() => ada.evaluate(keptLanguages)).not.toContain(before);

    await setOffline(true);
    await ada.reload();
    await ada.locator('html[lang=de]').waitFor();
    expect(site.asked.filter((path) => /locale-(?!de)/.test(path))).toEqual([]);
    await setOffline(false);
  });

  test('hints, the review, the tutorial and files work, and the rest says why not', async () => {
    const { home, ada, setOffline } = await visitOnce();
    await setOffline(true);
    await ada.goto(`${home}solo`);
    await begin(ada);
    await buttonOf(ada, 'Hint').click();
    await buttonOf(ada, 'Show me').click();
    await sees(ada, /^[A-I]\d is (a mine|safe)\.$/);
    await buttonOf(ada, 'Close').click();
    await lose(ada);
    await buttonOf(ada, 'Review').click();
    await sees(ada, /could be proven/);
    await buttonOf(ada, 'Play with friends').click();
    await sees(ada, 'The server can’t be reached');

    await ada.goto(`${home}how-to-play`);
    await playable(ada);
    await ada.goto(home);
    const buffer = evf(ROWS, [[0, 'lr', 56, 40]], { timeMs: 9000 });
    await ada.locator('[type=file]').setInputFiles({ name: 'a.evf', mimeType: '', buffer });
    await sees(ada, 'The replay may be cut');

    for (const path of ['me', 'r/k7m2qx9d40', 'replay/0000000000000000']) {
      await ada.goto(home + path);
      await sees(ada, /server (can’t be reached|doesn’t answer)/);
    }
    await setOffline(false);
  });

  test('a first visit to a room fetches nothing for later until its round has ended', async () => {
    const ada = await visit(await roomOn(await serve()), WITH_WORKER);
    await open(ada, 'E5');
    expect(await ada.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    await open(ada, ...LAST_SAFE);
    await workerHasThePage(ada);
  });

  test('on plain HTTP, Solo plays on while the server is away, and its game arrives', async () => {
    const server = await serve();
    const ada = await visit(`${server.url.replace('127.0.0.1', LAN_HOST)}solo`, WITH_WORKER);
    expect(await ada.evaluate(() => 'serviceWorker' in navigator)).toBe(false);
    await begin(ada);
    await ada.waitForLoadState('networkidle');
    await server.stop();
    await win(ada);
    await server.start();
    await ada.reload();
    await goToYourGames(ada);
    await roundsIn(ada, 'Your rounds').getByText('Won').waitFor();
  });
});
