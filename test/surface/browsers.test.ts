// What released versions left in a browser's `localStorage`, which every later version must honour.
// These recordings are never rewritten. `npm run record` adds that of a new release.
import { readdirSync, readFileSync } from 'node:fs';
import { fetchHistory, fetchRoom } from '@sappers/sdk';
import { expect, test } from 'vitest';
import { playable, sees, serve } from '../browser/rooms.ts';
import { labelsOf, win } from '../browser/solo.ts';
import { sideOf } from '../support/board-page.ts';
import { buttonOf, cellOf, describeInBrowser, visit } from '../support/browser.ts';
import { firstRelease, serveReleased } from './released-store.ts';

const FOLDER = new URL('browsers/', import.meta.url);
const BROWSERS = readdirSync(FOLDER).map((name) => ({
  name,
  ...JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8')),
}));

function visitWith(storage, url) {
  const beforeLoad = `if (location.origin !== 'null' && localStorage.length === 0)
    Object.assign(localStorage, ${JSON.stringify(storage)})`;
  return visit(url, { beforeLoad, preferences: null });
}

describeInBrowser('a browser that a released version has used', () => {
  test.each(BROWSERS)('$name is still Ada, with her preferences', async ({ storage }) => {
    const store = firstRelease('sqlite');
    const { url } = await serveReleased(store);
    const coop = store.recorded.read.rooms[0].keys.play;
    const ada = await visitWith(storage, `${url}r/${coop}`);
    await playable(ada);

    await sees(ada, 'Ada 💣');
    expect(await ada.locator('html').getAttribute('data-theme')).toBe('classic');
    expect(await sideOf(ada)).toBe(30);
    await cellOf(ada, 'G2', 'flag').click({ button: 'right' });
    await cellOf(ada, 'G2', 'question').waitFor();
    // Streamer mode keeps the key out of the address bar.
    expect(ada.url()).not.toContain(coop);
    expect(await ada.evaluate(() => ({ ...localStorage }))).toMatchObject(storage);
  });

  test.each(BROWSERS)('$name starts its last game in one press', async ({ storage }) => {
    const { url } = await serve({ layouts: undefined });
    const ada = await visitWith({ ...storage, 'sappers.streamer': 'off' }, url);
    await buttonOf(ada, 'Play').click();
    await ada.waitForURL(/\/r\//);

    const { settings } = await fetchRoom(url, ada.url().split('/').at(-1));
    expect(settings).toMatchObject({ mode: 'race', width: 30, height: 16, mines: 99 });
  });

  test.each(BROWSERS.filter(({ soloBoard }) => soloBoard))(
    '$name goes on with its Solo game, and sends the one that was waiting',
    async ({ storage, soloBoard }) => {
      const { url } = await serve();
      const ada = await visitWith(storage, `${url}solo`);
      await buttonOf(ada, 'Resume').click();
      await expect.poll(() => labelsOf(ada)).toEqual(soloBoard);
      await win(ada);

      const kept = async () => (await fetchHistory(url, storage['sappers.token'])).rounds;
      await expect.poll(kept).toMatchObject([{ won: true }, { won: true }]);
    },
  );
});
