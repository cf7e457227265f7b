import { expect, test } from 'vitest';
import { makeRoomCode, parseRoomKey, parseRoomLink } from './keys.ts';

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
