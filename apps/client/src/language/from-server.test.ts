import { readFileSync } from 'node:fs';
import { configureLocalization } from '@lit/localize';
import { generateMsgId } from '@lit/localize/internal/id-generation.js';
import { parseFile } from '@sappers/formats';
import { ANIMALS, because, BOT_NAMES, CAUSE_MESSAGES, TRAITS } from '@sappers/protocol';
import { ApiError } from '@sappers/sdk';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { parseXliff } from '../../xliff.ts';
import { causes } from '../strings/causes.ts';
import { requestFailure } from '../strings/errors.ts';
import { exitMessageOf } from '../strings/exits.ts';
import { noteText } from '../strings/file-notes.ts';
import { refusalText } from '../strings/refusals.ts';
import { loadServerWords, shownName, withShownNames } from './from-server.ts';
import { LANGUAGE_TAGS } from './languages.ts';
import { translateTables } from './translated.ts';

const GERMAN = {
  'Brave {animal}': 'Tapferer {animal}',
  Badger: 'Dachs',
  Bolt: 'Bolzen',
  'Only the host can do that.': 'Das kann nur der Gastgeber.',
  'A room can have {most, plural, one {# bot} other {# bots}} at most.': 'Höchstens {most} Bots.',
  'Line {line}, “{text}”, begins no board or replay.': 'Zeile {line}: „{text}“ ist kein Feld.',
};
const templates = Object.fromEntries(
  Object.entries(GERMAN).map(([source, target]) => [generateMsgId(source, false), target]),
);
vi.stubGlobal('window', new EventTarget());
const { setLocale } = configureLocalization({
  sourceLocale: 'en',
  targetLocales: ['de', 'ar'],
  loadLocale: () => Promise.resolve({ templates }),
});

async function show(language) {
  await Promise.all([setLocale(language), loadServerWords()]);
  translateTables(language);
}

beforeEach(() => show('de'));
afterAll(async () => {
  await show('en');
  vi.unstubAllGlobals();
});

const told = (refusal) => refusalText({ type: 'addBot' }, refusal);

test('a cause is worded by the page, in a refusal, an HTTP error and a bye alike', async () => {
  const { message, cause } = because('most-bots', { most: 1600 });
  const german = 'Höchstens 1.600 Bots.';
  expect(told({ code: 'room-full', message, cause })).toBe(german);
  expect(requestFailure(new ApiError(429, 'rate-limited', message, cause))).toBe(german);
  expect(exitMessageOf({ code: 'server-full', message, cause }).text).toBe(german);
  expect(told({ code: 'not-host', message })).toBe('Das kann nur der Gastgeber.');

  await show('en');
  expect(told({ code: 'room-full', message, cause })).toBe('A room can have 1600 bots at most.');
});

test.each([
  { code: 'new' },
  { code: 'room-full', cause: { code: 'new' } },
  { code: 'room-full', cause: { code: 'constructor' } },
])('a later server’s %j is told in its own words', (refusal) => {
  expect(told({ ...refusal, message: 'No.' })).toBe('No.');
});

// The value of `try-first` is no part of a sentence: the replay page makes a link of it.
test.each(Object.keys(CAUSE_MESSAGES).filter((code) => code !== 'try-first'))(
  'the page words %s with the values that are sent',
  (code) => {
    const valuesReadBy = (word) => {
      const read = new Set();
      word(new Proxy({}, { get: (_, name) => read.add(name) && 2 }));
      return read;
    };
    expect(valuesReadBy(causes[code])).toEqual(valuesReadBy(CAUSE_MESSAGES[code]));
  },
);

test('a file’s error keeps its place', async () => {
  const error = parseFile('\n\nhello there');
  expect(noteText(error)).toBe('Zeile 3: „hello there“ ist kein Feld.');
  await show('en');
  expect(noteText(error)).toBe(error.message);
});

test.each([
  ['Brave Badger', 'Tapferer Dachs'],
  ['Brave Badger (2)', 'Tapferer Dachs (2)'],
  ['Bolt (12)', 'Bolzen (12)'],
  ['Brave Ada', 'Brave Ada'],
  ['Badger', 'Badger'],
  ['Bolt Badger', 'Bolt Badger'],
  ['constructor', 'constructor'],
  ['', ''],
])('the name "%s" is shown as "%s"', (name, shown) => {
  expect(shownName(name)).toBe(shown);
});

test('a name has no marks of direction, which a badge would take for its initial', async () => {
  await show('ar');
  expect(shownName('Brave Badger')).toBe('Tapferer Dachs');
});

test('a view’s names are translated, and its unchanged lists stay the same objects', async () => {
  const bolt = { name: 'Bolt', text: 'Bolt' };
  const view = { members: [bolt], former: [bolt], lines: [bolt] };
  const shown = withShownNames(view);
  const list = [{ name: 'Bolzen', text: 'Bolt' }];
  expect(shown).toEqual({ members: list, former: list, lines: list });
  expect(withShownNames({ ...view, lines: [] }).members).toBe(shown.members);

  await show('en');
  expect(withShownNames(view)).toBe(view);
});

test.each(LANGUAGE_TAGS.filter((tag) => tag !== 'en'))('in %s no two names read alike', (tag) => {
  const words = [...TRAITS.map((trait) => `${trait} {animal}`), ...ANIMALS, ...BOT_NAMES];
  const targets = parseXliff(
    readFileSync(new URL(`../locales/${tag}.xlf`, import.meta.url), 'utf8'),
  )
    .filter(({ source, target }) => words.includes(source) && target !== '')
    .map(({ target }) => target);
  expect(targets.filter((target, nth) => targets.indexOf(target) < nth)).toEqual([]);
});
