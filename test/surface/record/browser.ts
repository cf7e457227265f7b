// Keeps what this release leaves in a browser's `localStorage`. It overwrites nothing.
import { existsSync, writeFileSync } from 'node:fs';
import { test } from 'vitest';
import { version } from '../../../package.json';
import { playable, rename, roomOn, serve, signedInAs } from '../../browser/rooms.ts';
import { begin, labelsOf, win } from '../../browser/solo.ts';
import { buttonOf, describeInBrowser, visit } from '../../support/browser.ts';
import { tokenOf } from '../released-store.ts';

const FILE = new URL(`../browsers/${version}.json`, import.meta.url);
const PREFERENCES = {
  theme: 'classic',
  language: 'en',
  chordOnClick: false,
  flagOnNumber: true,
  questionMarks: true,
  swapButtons: false,
  longPressMs: 500,
  cellSize: 30,
};

describeInBrowser(`release ${version}`, () => {
  test.skipIf(existsSync(FILE))('records a browser', async () => {
    const server = await serve();
    const ada = await visit(await roomOn(server), {
      beforeLoad: signedInAs({ token: tokenOf('ada') }),
      preferences: PREFERENCES,
      // A finished Solo round then waits on the device.
      routes: [['**/api/me/rounds', (route) => route.abort()]],
      expected: [/net::ERR_/],
    });
    await rename(ada, 'Ada');

    await ada.goto(server.url);
    for (const name of ['Race', 'Expert']) await ada.getByRole('radio', { name }).check();
    await buttonOf(ada, 'Play').click();
    await ada.waitForURL(/\/r\//);

    await ada.goto(`${server.url}solo`);
    await begin(ada);
    await win(ada);
    await ada.keyboard.press('F2');
    await playable(ada);
    await begin(ada);

    const storage = await ada.evaluate(() => ({ ...localStorage, 'sappers.streamer': 'on' }));
    writeFileSync(FILE, JSON.stringify({ storage, soloBoard: await labelsOf(ada) }));
  });
});
