import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.ts';
import { textsOn } from '../support/page-texts.ts';
import { pseudo, PSEUDO_WORD, pseudoTranslations } from '../support/pseudo-language.ts';
import { openServer } from '../support/table.ts';
import { serving } from '../support/translations.ts';
import { BOARD, playable, roomOn } from './rooms.ts';
import { TOUR, Tourist, TYPED } from './tour/index.ts';

/** The pseudo-language stands in for Russian, so that dates and lists have no Latin letters. */
const TAG = 'ru';
const translations = pseudoTranslations();
const IN_PSEUDO = { translations, locale: TAG, routes: [serving(TAG, translations)] };

/** The same in every language: our name, a file's name, format and player, links, cells, codes. */
const NO_WORDS = /Sappers|Ada|3BV|EVF|MBF|RAWVF|\S+\.evf|http\S+|\b[A-Z]+\d\w*/g;
const ENGLISH_WORD = /(?<!\p{L})[a-z]{2,}(?!\p{L})/iu;
/** A notice goes by itself, and what was read aloud has been heard. */
const PASSING = /\.(toast|spoken)$/;

const listed = (texts) => [
  ...new Set(texts.map(({ text, where, cut }) => `"${text}" in ${where}${cut ? `: ${cut}` : ''}`)),
];

/** Only what a player has typed may be cut short. */
async function faultsOn(page) {
  // The sign of a weak link comes and goes with the machine's load.
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('.weak-link { display: none }');
    document.adoptedStyleSheets = [sheet];
  });
  const texts = await textsOn(page);
  return {
    untranslated: listed(texts.filter(({ text }) => ENGLISH_WORD.test(text.replace(NO_WORDS, '')))),
    clipped: listed(texts.filter(({ text, cut }) => cut && !Object.values(TYPED).includes(text))),
  };
}

/** Changes the language as another tab would, which leaves this one's dialogs and focus alone. */
async function chooseElsewhere(page, language) {
  await page.evaluate((language) => {
    const key = 'sappers.preferences';
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), language });
    dispatchEvent(new StorageEvent('storage', { key }));
  }, language);
  await page.locator(`html[lang=${language}]`).waitFor({ state: 'attached' });
}

/** What stays in the pseudo-language once English is chosen. */
async function leftBehindOn(page) {
  await chooseElsewhere(page, 'en');
  // The board labels its cells a moment later, and all at once.
  await page.locator('[role=row][aria-label*=é]:visible').first().waitFor({ state: 'detached' });
  const texts = await textsOn(page);
  await chooseElsewhere(page, TAG);
  await page
    .locator('[role=row]:not([aria-label*=é]):visible')
    .first()
    .waitFor({ state: 'detached' });
  // Whatever the board has said meanwhile was rightly in English.
  await page.locator('.spoken').evaluateAll((all) => all.forEach((said) => said.replaceChildren()));
  return listed(texts.filter(({ text, where }) => PSEUDO_WORD.test(text) && !PASSING.test(where)));
}

test('the pseudo-language is 40% longer, and keeps a message’s syntax', () => {
  expect(pseudo('Mines, *together.*')).toBe('Mínésééé, *tógéthéréééé.*');
  expect(pseudo('{name} hit {n, plural, =1 {one {cell}} other {# mines}}')).toBe(
    '{name} hítéé {n, plural, =1 {ónééé {cell}} other {# mínéséééé}}',
  );
  const plain = translations.filter(({ source }) => !source.includes('{'));
  const lengthOf = (side) => plain.map((unit) => unit[side]).join('').length;
  expect(lengthOf('target') / lengthOf('source')).toBeCloseTo(1.4, 1);
});

describeInBrowser('in a language that is 40% longer, at 360 px', () => {
  test.each(TOUR)(
    'every text is translated, is whole, and follows a change of language: %s',
    async (_, lead) => {
      const look = async (page, stop) => {
        const faults = { ...(await faultsOn(page)), leftBehind: await leftBehindOn(page) };
        expect.soft(faults, stop).toEqual({ untranslated: [], clipped: [], leftBehind: [] });
      };
      await lead(new Tourist({ ...IN_PSEUDO, look }));
    },
    120_000,
  );

  test('a missing translation, a text that is cut and one that is kept are all found', async () => {
    const spoilt = { Minefield: '' };
    const targets = translations.map((unit) => ({
      ...unit,
      target: spoilt[unit.source] ?? unit.target,
    }));
    const tourist = new Tourist({ ...IN_PSEUDO, routes: [serving(TAG, targets)] });
    await tourist.arrive(await roomOn(await openServer({ layouts: [BOARD] })));
    const { page } = tourist;
    await playable(page);
    await page.locator('h1').evaluate((title) => {
      title.className = 'clipped';
      title.style.width = '2rem';
      title.title = title.textContent;
    });
    expect(await faultsOn(page)).toEqual({
      untranslated: [expect.stringMatching(/^"Minefield"/)],
      clipped: [expect.stringMatching(/wider than h1/)],
    });
    expect(await leftBehindOn(page)).toEqual([expect.stringMatching(/h1/)]);
  });
});
