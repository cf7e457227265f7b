import { afterEach, expect, test } from 'vitest';
import { fill } from './fill.ts';
import { allOf, percent } from './formats.ts';
import { bestLanguage } from './languages.ts';
import { translated, translateTables } from './translated.ts';

afterEach(() => translateTables('en'));

test.each([
  [['de-CH', 'en'], 'de'],
  [['nl', 'FR-be', 'de'], 'fr'],
  [['pt-PT'], 'pt-BR'],
  [['zh-CN'], 'zh-Hans'],
  [['tlh', 'constructor', ''], 'en'],
  [[], 'en'],
])('a browser that wants %j gets %s', (wanted, language) => {
  expect(bestLanguage(wanted)).toBe(language);
});

test('a count takes the form that its language gives it', () => {
  translateTables('ru');
  const message = '{mines, plural, =0 {нет мин} one {# мина} few {# мины} other {# мин}}';
  const texts = [0, 1, 3, 11, 21, 1002].map((mines) => fill(message, { mines }));
  expect(texts).toEqual(['нет мин', '1 мина', '3 мины', '11 мин', '21 мина', '1\u00a0002 мины']);
});

test('lists and shares are written in the language, with the digits of the board', () => {
  translateTables('de');
  expect([allOf(['A', 'B', 'C']), percent(0.999)]).toEqual(['A, B und C', '99\u00a0%']);
  translateTables('ar');
  expect(fill('{count}', { count: 12 })).toBe('12');
});

test('a name that looks like a placeholder stays as it is', () => {
  const name = '{mines} # $& }';
  const message = '{mines, plural, other {{name} hit #}}, says {name}';
  expect(fill(message, { name, mines: 2 })).toBe(`${name} hit 2, says ${name}`);
});

test('a name is set apart from a sentence in the other direction', () => {
  expect(fill('{name} left', { name: 'سارة' })).toBe('\u2068سارة\u2069 left');
  translateTables('ar');
  expect(fill('غادر {name}', { name: 'Bo!' })).toBe('غادر \u2068Bo!\u2069');
});

test('in Arabic, a word still joins its article, and a minus sign stays with its number', () => {
  translateTables('ar');
  expect(fill('ال{colour}', { colour: 'أزرق' })).toBe('الأزرق');
  expect(fill('{points} نقاط', { points: -8 })).toBe('\u2068\u200e-8\u2069 نقاط');
});

test('whoever holds a part of a table sees the new language too', () => {
  let word = 'mine';
  const { faces } = translated(() => ({ faces: { mine: word } }));
  word = 'Mine';
  translateTables('de');
  expect(faces.mine).toBe('Mine');
});
