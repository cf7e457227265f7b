import { createRoom } from '@sappers/sdk';
import { expect, test } from 'vitest';
import { describeInBrowser, visit } from '../support/browser.ts';
import { openProxy } from '../support/proxy.ts';
import { sizeOf } from '../support/server.ts';
import { BOARD, CONNECTION_LOST, open, playable, serve } from './rooms.ts';

/** The page's long waits, for timers and for requests, take a tenth of the time. */
function hurry() {
  const { setTimeout } = globalThis;
  globalThis.setTimeout = (callback, ms) => setTimeout(callback, ms >= 500 ? ms / 10 : ms);
  const { set } = Object.getOwnPropertyDescriptor(XMLHttpRequest.prototype, 'timeout');
  Object.defineProperty(XMLHttpRequest.prototype, 'timeout', {
    set(ms) {
      set.call(this, ms / 10);
    },
  });
}

describeInBrowser('behind a proxy that hangs', () => {
  // Chromium opens one WebSocket to a server at a time, and has six other requests open at most.
  test('a tab comes back after more attempts than the browser has connections', async () => {
    const server = await serve();
    const proxy = await openProxy(server);
    const room = await createRoom(server.url, sizeOf(BOARD));
    const page = await visit(proxy.linkTo(room), {
      beforeLoad: hurry,
      expected: [CONNECTION_LOST],
    });
    await playable(page);
    const client = await page.locator('sappers-room-page').evaluateHandle((shown) => shown.client);
    let polls = 0;
    page.on('request', (request) => request.url().includes('transport=polling') && polls++);

    proxy.hang();
    await client.evaluate((own) => own.reconnect());
    await expect.poll(() => polls, { timeout: 40_000 }).toBeGreaterThan(6);
    proxy.mend();

    await expect.poll(() => client.evaluate(({ status }) => status.state)).toBe('online');
    await open(page, 'E5');
  });
});
