import { expect, test } from 'vitest';
import { initialOf, playerColour } from './player-colour.ts';

test('seats take the colours in turn', () => {
  expect([1, 8, 9].map(playerColour)).toEqual([1, 8, 1].map((n) => `var(--player-${n})`));
});

test.each([
  ['ada', 'A'],
  ['<b>Kai</b>', 'B'],
  ['ليلى', 'ل'],
  ['🦦 otter', 'O'],
  ['🦦', '🦦'],
  ['', '?'],
])('the initial of "%s" is %s', (name, initial) => {
  expect(initialOf(name)).toBe(initial);
});
