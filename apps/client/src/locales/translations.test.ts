import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import ts from 'typescript';
import { afterEach, describe, expect, test } from 'vitest';
import { parseXliff } from '../../xliff.ts';
import { fill } from '../language/fill.ts';
import { LANGUAGE_TAGS } from '../language/languages.ts';
import { translateTables } from '../language/translated.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const TRANSLATED = LANGUAGE_TAGS.filter((tag) => tag !== 'en');
/** These reach every plural form of every language that we have. */
const COUNTS = [0, 1, 2, 3, 5, 11, 21, 22, 100, 1000];

/** Each `msg` in the source, with the names of the values that a `fill` around it gives. */
const messages = readdirSync(new URL('../strings', import.meta.url))
  .filter((name) => !name.endsWith('.test.ts'))
  .flatMap((name) => {
    const found = [];
    const isCall = (node, callee) => ts.isCallExpression(node) && node.expression.text === callee;
    const visit = (node) => {
      if (isCall(node, 'msg')) {
        const values = isCall(node.parent, 'fill') ? node.parent.arguments[1] : null;
        const given = values?.properties?.map((property) => property.name?.text);
        const [{ text }, options] = node.arguments;
        const { id = text, desc } = Object.fromEntries(
          options?.properties.map(({ name, initializer }) => [name.text, initializer.text]) ?? [],
        );
        found.push({ text, id, desc, isFilled: values !== null, given });
      }
      node.forEachChild(visit);
    };
    visit(ts.createSourceFile(name, read(`../strings/${name}`), ts.ScriptTarget.Latest, true));
    return found;
  });

const formatterOf = (text, language) =>
  new IntlMessageFormat(text, `${language}-u-nu-latn`, undefined, { ignoreTag: true });

function placeholdersIn(parts) {
  return parts.flatMap((part) => {
    const inner = Object.values(part.options ?? {}).flatMap(({ value }) => placeholdersIn(value));
    const isText = part.type === 0 || part.value === undefined;
    return isText ? [] : [part, ...inner];
  });
}

const placeholdersOf = (text) => placeholdersIn(formatterOf(text, 'en').getAst());
const namesIn = (text) => [...new Set(placeholdersOf(text).map(({ value }) => value))].sort();

/** Whether our own `fill` says what the whole of ICU MessageFormat would. */
function isReadAlike(text, language) {
  const formatter = formatterOf(text, language);
  const counted = placeholdersOf(text).flatMap(({ value, options }) => (options ? value : []));
  // The library leaves a plain number as it is, where we group its digits.
  const plain = (said) => said.replace(/[\u2068\u2069]/g, '').replace(/\b1\D000/g, '1000');
  return (counted.length > 0 ? COUNTS : [1]).every((count) => {
    const valueOf = (name) => [name, counted.includes(name) ? count : `<${name}>`];
    const values = Object.fromEntries(namesIn(text).map(valueOf));
    return plain(fill(text, values)) === plain(formatter.format(values));
  });
}

/** The forms that the language needs, and that a plural which shows its number lacks. */
function missingForms(text, language) {
  const rules = new Intl.PluralRules(language);
  return placeholdersOf(text).flatMap(({ options, pluralType }) => {
    if (pluralType !== 'cardinal') return [];
    if (!options.other.value.some(({ value }) => value === undefined)) return [];
    const unmatched = COUNTS.filter((count) => !options[`=${count}`]);
    return unmatched.map((count) => rules.select(count)).filter((form) => !options[form]);
  });
}

/** What is wrong with a translation, if anything. */
function faultOf({ source, target }, language) {
  if (target.trim() === '') return 'It is not translated.';
  try {
    if (String(namesIn(target)) !== String(namesIn(source))) return 'Its placeholders differ.';
  } catch (error) {
    return `It is not in ICU MessageFormat: ${error.message}`;
  }
  const [form] = missingForms(target, language);
  if (form) return `It lacks the plural form "${form}".`;
  return isReadAlike(target, language) ? null : 'It uses syntax that the page does not read.';
}

afterEach(() => translateTables('en'));

test('each message is given the values that it names, and reads as in ICU MessageFormat', () => {
  expect(messages.length).toBeGreaterThan(500);
  const faulty = messages.filter(({ text, isFilled, given }) => {
    const names = namesIn(text);
    const isWrittenOut = given?.every(Boolean);
    if (!isFilled) return names.length > 0;
    return (isWrittenOut && String(given.sort()) !== String(names)) || !isReadAlike(text, 'en');
  });
  expect(faulty).toEqual([]);
});

test('messages that share a translation are alike, as extracting them requires', () => {
  const firsts = new Map(messages.toReversed().map((message) => [message.id, message]));
  const differs = ({ id, text, desc }) =>
    firsts.get(id).text !== text || firsts.get(id).desc !== desc;
  expect(messages.filter(differs)).toEqual([]);
});

test('the page offers the languages that are extracted', () => {
  const { targetLocales } = JSON.parse(read('../../../../lit-localize.json'));
  expect(targetLocales).toEqual(TRANSLATED);
});

test.each([
  ['', /not translated/],
  ['{имя} {n, plural, one {#} few {#} many {#} other {#}}', /placeholders differ/],
  ['{name} {n, plural, one {#} other {#}}', /plural form "many"/],
  ['{name} {n, plural, one {#}', /not in ICU/],
  ['{name} {n, number}', /does not read/],
])('the Russian translation "%s" is refused', (target, fault) => {
  const source = '{name} hit {n, plural, one {# mine} other {# mines}}';
  expect(faultOf({ source, target }, 'ru')).toMatch(fault);
});

describe.each(TRANSLATED)('%s', (language) => {
  const translations = parseXliff(read(`${language}.xlf`));

  test('holds the messages of the source: if not, run `npm run translations`', () => {
    const sources = translations.map(({ source }) => source);
    expect(new Set(sources)).toEqual(new Set(messages.map(({ text }) => text)));
  });

  test('translates each of them, with its placeholders and plural forms', () => {
    translateTables(language);
    const faults = translations.map((each) => ({ ...each, fault: faultOf(each, language) }));
    expect(faults.filter(({ fault }) => fault !== null)).toEqual([]);
  });
});
