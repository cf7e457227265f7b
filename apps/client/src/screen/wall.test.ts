import { expect, test } from 'vitest';
import { Wall } from './wall.ts';

test('a new leader takes the spot of the board that fell behind, once that has had its time', () => {
  const wall = new Wall();
  expect(wall.follow([1, 2, 3, 4], 3, 0)).toEqual([1, 2, 3]);
  expect(wall.follow([4, 3, 1, 2], 3, 3999)).toEqual([1, 2, 3]);
  expect(wall.follow([4, 3, 1, 2], 3, 4000)).toEqual([1, 4, 3]);
  expect(wall.follow([3, 4, 1, 2], 3, 60_000)).toEqual([1, 4, 3]);
});

test('a round with other racers gets its wall at once', () => {
  const wall = new Wall();
  wall.follow([1, 2, 3], 2, 0);
  expect(wall.follow([3, 2], 2, 1)).toEqual([3, 2]);
});
