import { expect, test } from 'vitest';
import { beginsKey, withoutKeys } from './key-text.ts';

const KEY = 'k7m2q09d1f';

test.each([
  ['join https://example.org/r/k7m2q09d1f now', 'join https://example.org/r/••••• now'],
  ['the code is K7M2Q 09D1F', 'the code is •••••'],
  ['k7m2q-O9dLf', '•••••'],
  ['or ours: example.org/r/abcdefgh23.', 'or ours: example.org/r/•••••.'],
  ['hello there, try C7 or/either', 'hello there, try C7 or/either'],
])('a streamer reads “%s” as “%s”', (text, shown) => {
  expect(withoutKeys(text, KEY)).toBe(shown);
});

test.each([
  ['see example.org/r/', true],
  ['it is K7 M2', true],
  ['try K7', false],
  ['left or/and right', false],
])('whether “%s” has begun a link or the code: %s', (text, expected) => {
  expect(beginsKey(text, KEY)).toBe(expected);
});
