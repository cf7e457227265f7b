import { chromium } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ADVICE, findChromium } from './chromium.ts';
import { TabPool } from './tab-pool.ts';

const UNWANTED_FEATURES = [
  // For each window Chromium would render its address bar's pop-ups, which doubles a visit's cost.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  'RenderDocument',
  // This list replaces Playwright's own, of which these matter here.
  'PaintHolding',
  'HttpsUpgrades',
  'MediaRouter',
  'OptimizationHints',
  'Translate',
];
/** Loopback under a name that Chromium doesn't trust, as on a plain-HTTP LAN. */
export const LAN_HOST = 'lan.test';
const FLAGS = [
  `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
  '--disable-gpu',
  '--disable-quic',
  // Only what falls on the screen is composited, and no test looks at that.
  '--screen-info={100x100}',
  `--disable-features=${UNWANTED_FEATURES.join()}`,
];

const executablePath = findChromium();
let tabs;

/** One browser serves all the files that a worker runs. */
const withBrowser = test.extend({
  browser: [
    // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      const browser = await chromium.launch({ executablePath, args: FLAGS });
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],
});

/** `describe`, for tests that need Chromium. Without one they are skipped, or under CI they fail. */
export function describeInBrowser(name, tests) {
  if (!executablePath) {
    if (process.env.CI) throw new Error(`No browser was found. ${ADVICE}`);
    process.stderr.write(`Skipping "${name}": no browser was found. ${ADVICE}\n`);
  }
  describe.skipIf(!executablePath)(name, () => {
    withBrowser.beforeAll(({ browser }) => {
      if (tabs?.browser !== browser) tabs = new TabPool(browser);
    });
    tests();
  });
}

export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
/** A visit has neither by default: without a graphics card, they take most of a test's time. */
export const WITH_MOTION_AND_SOUND = { reducedMotion: 'no-preference', preferences: null };

/**
 * A new visitor with a browser profile of their own, until the test ends.
 * The test fails on a console error that `expected` doesn't match, on an uncaught exception,
 * and on a request to another origin. `routes` are pairs for Playwright's `route`.
 * Other options are those of Playwright's `newContext`.
 */
export async function visit(
  url,
  { expected = [], preferences = {}, beforeLoad, routes = [], ...options } = {},
) {
  const { origin } = new URL(url);
  const page = await tabs.take(options);
  const faults = [];
  page.on('console', (message) => {
    const isExpected = expected.some((pattern) => pattern.test(message.text()));
    if (message.type() === 'error' && !isExpected) faults.push(message.text());
  });
  page.on('pageerror', (error) => faults.push(String(error.stack)));
  page.on('request', (request) => {
    if (new URL(request.url()).origin !== origin) faults.push(request.url());
  });

  const scripts = [];
  onTestFinished(async ({ task }) => {
    const seen = [...faults];
    // A test that failed may have left a button down or a dialog up.
    if (task.result.state === 'fail') await page.context().close();
    else await tabs.giveBack(page, origin, scripts);
    expect(seen).toEqual([]);
  });
  if (preferences) {
    const saved = JSON.stringify({ sound: false, ...preferences });
    scripts.push(await page.addInitScript(savePreferences, saved));
  }
  if (beforeLoad) scripts.push(await page.addInitScript(beforeLoad));
  for (const [pattern, answer] of routes) await page.route(pattern, answer);
  await page.goto(url);
  return page;
}

function savePreferences(saved) {
  if (location.origin !== 'null') localStorage['sappers.preferences'] ??= saved;
}

/** A DevTools session on the page, until the test ends. */
export async function devtoolsOf(page) {
  const session = await page.context().newCDPSession(page);
  onTestFinished(() => session.detach());
  return session;
}

/** The board's cell of this name, such as C7. With `state`, only once its label says that. */
export function cellOf(page, name, state = '') {
  // A search by role would work out the style and the name of every cell, on each try.
  return page.locator('[role=gridcell]').and(page.getByLabel(new RegExp(`^${name}, ${state}`)));
}

export function buttonOf(page, name) {
  return page.getByRole('button', { name, exact: true });
}
