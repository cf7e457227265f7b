import { expect, test } from 'vitest';
import { PanelFold } from './panel-fold.ts';

const viewWith = (people, startedAt = null) => ({
  members: Array(people).fill({}),
  lines: [],
  room: { watchers: 0 },
  round: { startedAt, result: null, players: [] },
});

function isOpenAfter(...views) {
  const fold = new PanelFold();
  for (const view of views) fold.follow(view);
  return fold.isOpen(false);
}

test('the panel is folded for a player alone, and unfolds for a friend before the round', () => {
  expect(isOpenAfter(viewWith(1))).toBe(false);
  expect(isOpenAfter(viewWith(1), viewWith(2))).toBe(true);
  expect(isOpenAfter(viewWith(2, 1000))).toBe(true);
});

test('it neither unfolds nor folds during a round, and catches up at the next', () => {
  expect(isOpenAfter(viewWith(1), viewWith(2, 1000))).toBe(false);
  expect(isOpenAfter(viewWith(1), viewWith(2, 1000), viewWith(2))).toBe(true);
  expect(isOpenAfter(viewWith(2), viewWith(1, 1000))).toBe(true);
});

test('on a small screen it waits to be asked, and a player’s choice stands', () => {
  const fold = new PanelFold();
  fold.follow(viewWith(2));
  expect(fold.isOpen(true)).toBe(false);
  fold.choose(false);
  fold.follow(viewWith(3));
  expect(fold.isOpen(false)).toBe(false);
});
