import { expect, test } from 'vitest';
import { shareOpened, wholePercentages } from './share-opened.ts';

const SIZE = { width: 10, height: 11, mines: 10 };

test('the server’s opening is nobody’s progress', () => {
  expect([0, 58, 79, 100].map((opened) => shareOpened(SIZE, opened, 58))).toEqual([0, 0, 0.5, 1]);
  expect(shareOpened(SIZE, 100, 100)).toBe(1);
});

test.each([
  ['1 1 1', '34 33 33'],
  ['1 2 0', '33 67 0'],
  ['68 2 1', '96 3 1'],
  ['0 0', '0 0'],
])('the parts %s have the percentages %s', (parts, expected) => {
  expect(wholePercentages(parts.split(' ').map(Number)).join(' ')).toBe(expected);
});
