import { isDeepStrictEqual } from 'node:util';

const DESKTOP = { width: 1280, height: 800 };

/**
 * Tabs, each with a browser profile of its own, that are wiped and used again. A new profile and
 * its window cost as much as loading the page does.
 */
export class TabPool {
  #idle = new Set();
  /** For each tab, the options that can't be changed once it is open. */
  #devices = new WeakMap();

  constructor(browser) {
    this.browser = browser;
  }

  /** The options are those of Playwright's `newContext`. */
  async take({
    reducedMotion = 'reduce',
    colorScheme = 'light',
    forcedColors = 'none',
    permissions = [],
    ...device
  }) {
    const key = JSON.stringify(device);
    let page = [...this.#idle].find((idle) => this.#devices.get(idle) === key);
    this.#idle.delete(page);
    page ??= await this.#open(device);
    this.#devices.set(page, key);
    await page.emulateMedia({ reducedMotion, colorScheme, forcedColors });
    if (permissions.length > 0) await page.context().grantPermissions(permissions);
    return page;
  }

  /** Forgets the visit to `origin`, and removes these init scripts. */
  async giveBack(page, origin, scripts) {
    const context = page.context();
    page.removeAllListeners();
    await Promise.all(scripts.map((script) => script.dispose()));
    await page.goto('about:blank');
    // Playwright can't take back a fake clock or a route for WebSockets.
    if (await page.evaluate(hasFakes)) return context.close();
    // A tab that was resized is no longer the device that it would be handed out as.
    const { viewport = DESKTOP } = JSON.parse(this.#devices.get(page));
    if (!isDeepStrictEqual(page.viewportSize(), viewport)) return context.close();

    // A later test's server may be given the same port.
    const devtools = await context.newCDPSession(page);
    await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
    await devtools.send('Network.clearBrowserCache');
    await devtools.detach();
    await Promise.all([page.unrouteAll(), page.mouse.move(0, 0), context.clearPermissions()]);
    this.#idle.add(page);
  }

  async #open(device) {
    // A service worker would fetch every file on each visit, and hide requests from `page.route`.
    const defaults = { viewport: DESKTOP, serviceWorkers: 'block' };
    const context = await this.browser.newContext({ ...defaults, ...device });
    context.setDefaultTimeout(20_000);
    const page = await context.newPage();
    // In full screen, Chromium draws no tab strip or toolbar.
    const devtools = await context.newCDPSession(page);
    const { windowId } = await devtools.send('Browser.getWindowForTarget');
    await devtools.send('Browser.setWindowBounds', {
      windowId,
      bounds: { windowState: 'fullscreen' },
    });
    // Otherwise touches and the wheel would miss whatever lies beyond the screen's edge.
    await devtools.send('Emulation.setVisibleSize', page.viewportSize());
    await devtools.detach();
    return page;
  }
}

function hasFakes() {
  return '__pwClock' in window || !String(WebSocket).includes('[native code]');
}
