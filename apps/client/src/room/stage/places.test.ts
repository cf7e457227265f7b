import { expect, test } from 'vitest';
import { excerptOf, placesOf } from './places.ts';

/** Seats count from 1, in the order given. */
function placed(settings, players, result = null) {
  const usual = { status: 'playing', score: 10, hits: 0, finishedAt: null };
  const seated = players.map((player, index) => ({ ...usual, seat: index + 1, ...player }));
  return placesOf({ settings, result, players: seated });
}

const told = (places) => places.map(({ place, player }) => `${place}:${player.seat}`).join(' ');

test('finishers lead by time, equals share a place, and whoever gave up is last', () => {
  const racers = [{ status: 'out', score: 60 }, {}, { finishedAt: 9 }, {}, { finishedAt: 5 }];
  expect(told(placed({ mode: 'race' }, racers))).toBe('1:5 2:3 3:2 3:4 5:1');
});

test('a racer whom a mine knocked out keeps the place of their score', () => {
  const racers = [{}, { status: 'out', hits: 1, score: 60 }];
  expect(told(placed({ mode: 'race', suddenDeath: true }, racers))).toBe('1:2 2:1');
});

test('in a contest, a score below zero beats not playing', () => {
  expect(told(placed({ mode: 'contest' }, [{ score: 0 }, { score: -5, hits: 1 }]))).toBe('1:2 2:1');
});

test('after the round, the result decides', () => {
  const standings = [2, 1].map((seat, index) => ({ seat, place: index + 1 }));
  expect(told(placed({ mode: 'hunt' }, [{ score: 5 }, {}], { standings }))).toBe('1:2 2:1');
});

test.each([
  [7, 3, 0, '6:6 7:7 8:8'],
  [1, 3, 0, '1:1 2:2 3:3'],
  [12, 3, 0, '10:10 11:11 12:12'],
  [7, 5, 1, '1:1 5:5 6:6 7:7 8:8'],
  [7, 3, 2, '1:1 2:2 7:7'],
  [null, 3, 0, '1:1 2:2 3:3'],
])('of twelve, seat %s with %i lanes and %i leaders sees %s', (seat, count, leaders, expected) => {
  const twelve = Array.from({ length: 12 }, (_, index) => ({ score: 100 - index }));
  expect(told(excerptOf(placed({ mode: 'race' }, twelve), seat, { count, leaders }))).toBe(
    expected,
  );
});
