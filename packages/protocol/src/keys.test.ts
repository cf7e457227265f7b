import { expect, test } from 'vitest';
import { findRoomKey, hideRoomKey, makeRoomCode, parseRoomKey, parseRoomLink } from './keys.ts';

test.each([
  ['k7m2qx9d40', 'k7m2qx9d40'],
  [makeRoomCode('k7m2qx9d40'), 'k7m2qx9d40'],
  [' K7M2Q – x9 d4O ', 'k7m2qx9d40'],
  ['Il1oO-0abcd', '111000abcd'],
  ['k7m2qx9d4', null],
  ['k7m2qx9d4u', null],
])('the code "%s" is the key %s', (typed, key) => {
  expect(parseRoomKey(typed)).toBe(key);
});

test.each([
  ['http://192.168.1.4:3000/r/k7m2qx9d40', 'http://192.168.1.4:3000/'],
  ['https://games.test/r/mines/r/K7M2Q-X9D40/?from=chat#top', 'https://games.test/r/mines/'],
  ['<https://games.test/r/k7m2qx9d40>', 'https://games.test/'],
  ['(https://games.test/a%20b/r/k7m2qx9d40).', 'https://games.test/a%20b/'],
])('%s leads to a room on %s', (link, base) => {
  expect(parseRoomLink(link)).toEqual({ base, key: 'k7m2qx9d40' });
});

test.each([
  'k7m2qx9d40',
  'https://games.test/',
  'ftp://games.test/r/k7m2qx9d40',
  'http://a b/r/k7m2qx9d40',
])('%s is no room link', (link) => {
  expect(parseRoomLink(link)).toBeNull();
});

test.each([
  'https://games.test/r/k7m2qx9d40.',
  'https://games.test/r/k7m2qx9d40)',
  'https://games.test/r/k7m2qx9d40%',
  'https://games.test/r/k7m2qx9d40%E2%80%8B',
  'https://games.test/r/K7M2Q%20X9D40%20see%20you',
  'games.test/r/k7m2qx9d40',
  '192.168.1.4:3000/R/K7M2QX9D40/',
  '<https://games.test/r/k7m2qx9d40>',
  '[play](https://games.test/r/k7m2qx9d40) at eight',
  'https://games.test/r/abcdefgh23/r/k7m2qx9d40',
  'https://mail.test/out?to=https%3A%2F%2Fgames.test%2Fr%2Fk7m2qx9d40&from=me',
  'ｈｔｔｐｓ：／／ｇａｍｅｓ．ｔｅｓｔ／ｒ／ｋ７ｍ２ｑｘ９ｄ４０。',
  'Ｋ７Ｍ２Ｑ　Ｘ９Ｄ４０',
  '“K7M2Q X9D40”.',
  '\u200ek7m2q\u00adx9d40',
])('the key is found in %s', (text) => {
  expect(findRoomKey(text)).toBe('k7m2qx9d40');
});

test.each(['games.test/r/k7m2qx9d4', 'games.test/r/k7m2qx9d40a', 'games.test/war/k7m2qx9d40', '%'])(
  'no key is made up from %s',
  (text) => {
    expect(findRoomKey(text)).toBeNull();
  },
);

test('a key in full-width letters is blanked too', () => {
  expect(hideRoomKey('it is Ｋ７Ｍ２Ｑ　ｘ９ｄ４Ｏ!', 'k7m2qx9d40')).toBe('it is •••••!');
});
