import { chromium } from 'playwright-core';
import { afterAll, describe, expect, onTestFinished } from 'vitest';
import { ADVICE, findChromium } from './chromium.ts';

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
const FLAGS = ['--disable-gpu', '--disable-quic', `--disable-features=${UNWANTED_FEATURES.join()}`];

const executablePath = findChromium();
let launching;

/** `describe`, for tests that need Chromium. Without one they are skipped, or under CI they fail. */
export function describeInBrowser(name, tests) {
  if (!executablePath) {
    if (process.env.CI) throw new Error(`No browser was found. ${ADVICE}`);
    process.stderr.write(`Skipping "${name}": no browser was found. ${ADVICE}\n`);
  }
  describe.skipIf(!executablePath)(name, () => {
    afterAll(async () => {
      await (await launching)?.close();
      launching = undefined;
    });
    tests();
  });
}

const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

/**
 * A new visitor with a browser profile of their own, closed when the test ends.
 * The test fails on a console error that `expected` doesn't match, on an uncaught exception,
 * and on a request to another origin. Other options are those of Playwright's `newContext`.
 */
export async function visit(url, { expected = [], preferences, beforeLoad, ...options } = {}) {
  launching ??= chromium.launch({ executablePath, args: FLAGS });
  const context = await (await launching).newContext({ ...DESKTOP, ...options });
  context.setDefaultTimeout(20_000);
  const faults = [];
  context.on('console', (message) => {
    const isExpected = expected.some((pattern) => pattern.test(message.text()));
    if (message.type() === 'error' && !isExpected) faults.push(message.text());
  });
  context.on('weberror', (fault) => faults.push(String(fault.error().stack)));
  context.on('request', (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) faults.push(request.url());
  });
  onTestFinished(async () => {
    const seen = [...faults];
    await context.close();
    expect(seen).toEqual([]);
  });

  if (preferences) {
    await context.addInitScript((saved) => {
      if (location.origin !== 'null') localStorage['sappers.preferences'] ??= saved;
    }, JSON.stringify(preferences));
  }
  if (beforeLoad) await context.addInitScript(beforeLoad);
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** The board's cell of this name, such as C7. With `state`, only once its label says that. */
export function cellOf(page, name, state = '') {
  return page.getByRole('gridcell', { name: new RegExp(`^${name}, ${state}`) });
}

export function buttonOf(page, name) {
  return page.getByRole('button', { name, exact: true });
}
