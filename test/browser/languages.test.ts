import { expect, test } from 'vitest';
import { axeViolations } from '../support/axe.ts';
import {
  buttonOf,
  cellOf,
  describeInBrowser,
  devtoolsOf,
  PHONE,
  visit,
} from '../support/browser.ts';
import { openSite } from '../support/site.ts';
import { patternsFor, scriptOf, translationsOf } from '../support/translations.ts';
import { CONNECTION_LOST, LAST_SAFE, open, playable, roomOn, sees, serve } from './rooms.ts';
import { guestNamed, signedInAs } from './rooms.ts';

const [de, ja, ar] = ['de', 'ja', 'ar'].map((tag) => patternsFor(translationsOf(tag)));
const PITCH =
  'Send a link, then clear a board as a team or race for it. No sign-up, and no guessing.';

const languageOf = (page) =>
  page.locator('html').evaluate(({ lang, dir }) => `${lang} ${dir}`.trim());
const languagesFetchedBy = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => /locale-(.+)-.{8}\.js/.exec(name)?.[1] ?? []),
  );

/** The list is found as somebody would who can't read the page: by their language's own name. */
const choose = (scope, label) =>
  scope.locator('select', { hasText: label }).selectOption({ label });

/** It leaves the dialog open, since a notice that is shown in it goes with it. */
async function chooseInPreferences(page, words, label) {
  await buttonOf(page, words('Menu')).click();
  await buttonOf(page, words('Preferences')).click();
  await choose(page.getByRole('dialog'), label);
}

describeInBrowser('the page’s language', () => {
  test('is the browser’s, and no other is fetched', async () => {
    const page = await visit((await serve()).url, { locale: 'de-CH' });
    await sees(page, de(PITCH));
    expect(await languageOf(page)).toBe('de ltr');
    expect(await page.title()).toMatch(de('Sappers: Minesweeper with friends'));
    expect(await languagesFetchedBy(page)).toEqual(['de']);
  });

  test('changes a page’s own title too', async () => {
    const page = await visit(`${(await serve()).url}daily`);
    await choose(page, 'Deutsch');
    await expect.poll(() => page.title()).toMatch(de('Daily board'));
  });

  test('is English if the browser’s, or the one that was saved, is unknown', async () => {
    const page = await visit((await serve()).url, {
      locale: 'fi',
      preferences: { language: 'tlh' },
    });
    await sees(page, PITCH);
    expect(await languageOf(page)).toBe('en');
    expect(await languagesFetchedBy(page)).toEqual([]);
  });

  test('is English if the player’s doesn’t load, and another can still be chosen', async () => {
    const routes = [[scriptOf('ar'), (route) => route.abort()]];
    const page = await visit((await serve()).url, {
      locale: 'ar',
      routes,
      expected: [CONNECTION_LOST],
    });
    await sees(page, 'That language didn’t load.');
    await sees(page, PITCH);
    expect(await languageOf(page)).toBe('en');
    await choose(page, 'Deutsch');
    await sees(page, de(PITCH));
  });

  test('is chosen on the first screen, applies at once, and survives a reload', async () => {
    const page = await visit((await serve()).url, { ...PHONE, locale: 'ja' });
    const { y, height } = await page.getByRole('combobox', { name: ja('Language') }).boundingBox();
    expect(y + height).toBeLessThan(100);
    const code = page.locator('input.code');
    await code.fill('K7M');

    await choose(page, 'العربية');
    await sees(page, ar(PITCH));
    expect(await languageOf(page)).toBe('ar rtl');
    expect(await code.inputValue()).toBe('K7M');
    expect(await axeViolations(page)).toEqual([]);

    await page.reload();
    await sees(page, ar(PITCH));
    expect(await languagesFetchedBy(page)).toEqual(['ar']);
    await choose(page, 'English');
    await sees(page, PITCH);
    expect(await languageOf(page)).toBe('en ltr');
  });

  test('is changed in Preferences in mid-round, under a hint, a result and a replay', async () => {
    const server = await serve();
    const ada = await visit(await roomOn(server));
    await open(ada, 'E5');
    await buttonOf(ada, 'Hint').click();
    await buttonOf(ada, 'Show me').click();
    await sees(ada, /is a mine\./);
    await chooseInPreferences(ada, (english) => english, 'Deutsch');
    await ada.keyboard.press('Escape');
    await sees(ada, de('{cell} is a mine.'));

    for (const name of LAST_SAFE) await cellOf(ada, name).click();
    await sees(ada, de('Board cleared!'));
    await chooseInPreferences(ada, de, '日本語');
    await ada.keyboard.press('Escape');
    await sees(ada, ja('Board cleared!'));

    await buttonOf(ada, ja('Figures and replay')).click();
    await ada.goto(server.url + (await ada.locator('a[href^=replay]').getAttribute('href')));
    await ada.getByRole('heading', { level: 1, name: ja('Beginner') }).waitFor();
    await choose(ada, 'English');
    await ada.getByRole('heading', { name: 'Co-op · Beginner' }).waitFor();
    expect(await ada.title()).toBe('Co-op · Beginner · Sappers replay');
  });

  test('is there offline after one visit, and one that was never fetched says so', async () => {
    const site = await openSite(await serve());
    const page = await visit(site.url, {
      locale: 'ja',
      serviceWorkers: 'allow',
      expected: [CONNECTION_LOST],
    });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const isKept = async () => {
      const names = performance.getEntriesByType('resource').map(({ name }) => name);
      return Boolean(await caches.match(names.find((name) => name.includes('locale-ja'))));
    };
    await expect.poll(() => page.evaluate(isKept)).toBe(true);
    expect(site.asked.filter((path) => /locale-(?!ja)/.test(path))).toEqual([]);

    site.isCut = true;
    await (await devtoolsOf(page)).send('Network.clearBrowserCache');
    await page.reload();
    await page.getByRole('link', { name: ja('Play Solo') }).click();
    await sees(page, ja('Open the marked cell to begin.'));
    await chooseInPreferences(page, ja, 'Deutsch');
    await sees(page, ja('That language didn’t load. Check your connection, then reload the page.'));
  });

  test('is each player’s own: a Japanese and an Arabic player clear a board together', async () => {
    const link = await roomOn(await serve());
    const arrive = async (name, options) =>
      visit(link, { ...options, beforeLoad: signedInAs(await guestNamed(name, link)) });
    const yuki = await arrive('ゆき', { locale: 'ja-JP' });
    await playable(yuki);
    const sara = await arrive('سارة', { ...PHONE, locale: 'ar-EG' });
    await sees(sara, ar('Open the marked cell to begin.'));
    expect([await languageOf(yuki), await languageOf(sara)]).toEqual(['ja ltr', 'ar rtl']);
    const joined = yuki.getByRole('log').getByText(ja('{name} joined')).last();
    await expect.poll(() => joined.textContent()).toContain('\u2068سارة\u2069');

    // Her layout is mirrored, and her board is not.
    const xOf = async (element) => (await element.boundingBox()).x;
    expect(await xOf(buttonOf(sara, ar('Menu')))).toBeLessThan(await xOf(sara.locator('.brand')));
    expect(await xOf(cellOf(sara, 'A1'))).toBeLessThan(await xOf(cellOf(sara, 'I1')));

    await cellOf(sara, 'E5').tap();
    await cellOf(yuki, 'E5')
      .and(yuki.getByLabel(ja('empty')))
      .waitFor();
    await cellOf(yuki, 'A9').click();
    await sees(yuki.getByRole('log'), ja('{name} hit a mine'));
    await cellOf(sara, 'A9')
      .and(sara.getByLabel(ar('exploded mine')))
      .waitFor();
    await cellOf(yuki, 'B9').click();
    for (const name of ['E9', 'H9']) await cellOf(sara, name).tap();
    await sees(yuki, ja('Board cleared!'));
    await sees(sara, ar('Board cleared!'));
  });
});
