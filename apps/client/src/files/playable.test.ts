import { DEFAULT_LIMITS } from '@sappers/protocol';
import { expect, test } from 'vitest';
import { playableModes, whyUnplayable } from './playable.ts';

const LIMITS = { ...DEFAULT_LIMITS, boardSide: 50, roomCells: 1000 };

test.each([
  [1, 9, 1, /two rows and two columns/],
  [51, 2, 9, /up to 50 cells a side/],
  [40, 40, 9, /up to 1,000 cells/],
  [4, 4, 0, /no mines/],
  [4, 4, 15, /14 mines at most/],
  [2, 2, 3, /only one safe cell/],
])("%i×%i with %i mines can't be played, for a player's reason", (width, height, mines, reason) => {
  expect(whyUnplayable({ width, height, mines }, LIMITS)).toMatch(reason);
});

test('a board is offered only in the modes that would take it', () => {
  const sparse = { width: 200, height: 200, mines: 2 };
  expect(whyUnplayable(sparse, DEFAULT_LIMITS)).toBeNull();
  expect(playableModes(sparse, DEFAULT_LIMITS)).toEqual(['coop']);
  expect(playableModes({ width: 9, height: 9, mines: 11 }, LIMITS)).toHaveLength(4);
});
