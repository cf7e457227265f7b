import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../../../test/support/seeded.ts';
import {
  flagsAround,
  hasReachedHitLimit,
  layFixedStart,
  Minefield,
  MODE_NAMES,
  MODES,
  parseCellName,
  Round,
  withdrawalOf,
} from '../index.ts';

const ROWS = [
  '.......', //
  '*.....*',
  '.......',
  '*.....*',
  '.......',
];
const SAFE = ['A1', 'A3', 'A5', 'G1', 'G3', 'G5'];
const DEFAULTS = {
  noGuess: false,
  hard: false,
  lives: 3,
  hints: true,
  suddenDeath: false,
  openBoards: false,
};

/** A running round for seats 1, 2 and 3, whose clock started at 3,000. */
function roundOf(settings, layout = { minefield: Minefield.fromRows(ROWS), start: 17 }) {
  const { width, height, mines } = layout.minefield;
  const round = new Round({ ...DEFAULTS, width, height, mines, ...settings });
  round.lay(layout);
  round.apply({ type: 'begin', at: 0, seats: settings.mode === 'hunt' ? [1, 2] : [1, 2, 3] });
  round.apply({ type: 'deadline', at: 3000 });
  return round;
}

function reveal(round, seat, at, ...names) {
  const cells = names.map((name) => parseCellName(round.settings, name));
  const turn = round.state.turn?.number;
  return cells
    .map((cell) => round.apply({ type: 'move', at, seat, move: { type: 'reveal', cell, turn } }))
    .at(-1);
}

const placesOf = (round) => round.result.standings.map(({ seat, place }) => [seat, place]);

test('a racer is frozen for 5, 10 and then always 20 seconds', () => {
  const round = roundOf({ mode: 'race' });
  let at = 3000;
  const freezes = ['A2', 'A4', 'G2', 'G4'].map((mine) => {
    reveal(round, 1, at, mine);
    const freeze = round.player(1).frozenUntil - at;
    expect(reveal(round, 1, at + freeze - 1, 'A1')).toBe('frozen');
    at += freeze;
    return freeze;
  });
  expect(freezes).toEqual([5000, 10_000, 20_000, 20_000]);
});

test("after a slow winner the rest get the winner's time, and equal times share a place", () => {
  const round = roundOf({ mode: 'race' });
  reveal(round, 1, 93_000, ...SAFE);
  reveal(round, 2, 93_000, ...SAFE);
  expect(round.deadline).toBe(183_000);

  round.apply({ type: 'deadline', at: 183_000 });

  expect(placesOf(round)).toEqual([
    [1, 1],
    [2, 1],
    [3, 3],
  ]);
});

test('in sudden death, outlasting a racer who got further is no win', () => {
  const round = roundOf({ mode: 'race', suddenDeath: true });
  reveal(round, 1, 4000, 'A1', 'A3', 'A2');
  reveal(round, 2, 4000, 'A2');
  expect([round.phase, reveal(round, 1, 5000, 'A5')]).toEqual(['running', 'not-playing']);

  reveal(round, 3, 6000, 'A1', 'A2');

  expect(placesOf(round)).toEqual([
    [1, 1],
    [3, 2],
    [2, 3],
  ]);
});

test('the start is not known during the countdown', () => {
  const round = new Round({ ...DEFAULTS, mode: 'race', width: 7, height: 5, mines: 4 });
  round.lay({ minefield: Minefield.fromRows(ROWS), start: 17 });
  round.apply({ type: 'begin', at: 0, seats: [1] });

  expect(round.apply({ type: 'deadline', at: 2999 })).toBe('not-running');
  expect([round.phase, round.start, round.boardsSeenBy(1)[0].cells[17]]).toEqual([
    'countdown',
    null,
    9,
  ]);
});

test("co-op's clock starts at the first reveal, not at a flag", () => {
  const round = roundOf({ mode: 'coop' });
  round.apply({ type: 'move', at: 10, seat: 1, move: { type: 'mark', cell: 0, mark: 'flag' } });
  reveal(round, 1, 20, 'A1');
  expect(round.startedAt).toBeNull();

  reveal(round, 2, 30, 'A2');

  expect([round.startedAt, round.state.livesLeft, round.player(2).score]).toEqual([30, 3, 25]);
});

test('in a contest a flood adds no points', () => {
  const minefield = Minefield.fromRows(['..*....', '..*....', '*.*...*']);
  const round = roundOf({ mode: 'contest' }, { minefield, start: 0 });
  reveal(round, 2, 4000, 'E1');
  expect([round.player(2).score, round.boardsSeenBy(null)[0].owners[3]]).toEqual([1, 2]);
});

test('when both hunters are gone, neither forfeits to the other', () => {
  const minefield = Minefield.fromRows(['*.*.*', '.....', '*...*']);
  const round = roundOf({ mode: 'hunt' }, { minefield, start: null });
  reveal(round, 1, 3000, 'A1');
  while (round.deadline !== null) round.apply({ type: 'deadline', at: round.deadline });

  expect(round.result.outcome).toBe('stopped');
  expect(placesOf(round)).toEqual([
    [1, 1],
    [2, 2],
  ]);
});

test.each([
  [{ width: 16, height: 16, mines: 50 }, 51],
  [{ width: 16, height: 16, mines: 51 }, 51],
  [{ width: 10, height: 10, mines: 90 }, 89],
])('a hunt on %j has %i mines', (size, mines) => {
  expect(MODES.hunt.adjustMines(size)).toBe(mines);
});

test.each(MODE_NAMES)(
  'in %s a refusal changes nothing, and a saved round goes on as the original does',
  (mode) => {
    const playsAlike = (seed) => {
      const random = seeded(seed);
      const round = roundOf(
        { mode, lives: 9 },
        layFixedStart({ width: 8, height: 8, mines: 11 }, random),
      );
      for (let at = 4000; at < 200_000 && !round.result; at += random(4000)) {
        const [seat, cell, turn] = [1 + random(3), random(64), round.state.turn?.number];
        const seen = round.boardsSeenBy(seat)[0].cells;
        const moves = [
          { type: 'reveal', cell, turn },
          { type: 'mark', cell, mark: ['flag', 'question', 'none'][random(3)] },
          { type: 'chord', cell, flags: flagsAround(round.settings, (other) => seen[other], cell) },
          { type: 'bomb', cell, turn },
        ];
        const isDue = at >= (round.deadline ?? Infinity);
        const action = isDue
          ? { type: 'deadline', at }
          : { type: 'move', at, seat, move: moves[random(4)] };
        const before = round.save();
        const restored = Round.restore(before);

        const changes = round.apply(action);

        // Over thousands of boards, Node's comparison is many times quicker than `toEqual`.
        deepStrictEqual(restored.apply(action), changes);
        deepStrictEqual(restored.save(), round.save());
        if (typeof changes === 'string') deepStrictEqual(round.save(), before);
      }
    };
    fc.assert(fc.property(fc.nat(), playsAlike), { seed: 3, numRuns: 10 });
  },
);

test.each([
  ['coop', [0, 0, null, null], 'everyone'],
  ['race', [1, 2, null, null], null],
  ['contest', [1, 2, null, null], 'everyone'],
])('in %s the sides are %j, and a pointer is for %s', (mode, sides, audience) => {
  const round = roundOf({ mode });
  expect([1, 2, 9, null].map((viewer) => round.sideOf(viewer))).toEqual(sides);
  expect(round.pointerAudienceOf(1)).toBe(audience);
});

test.each([
  ['hunt', 'there', 'resign'],
  ['hunt', 'away', 'stop'],
  ['race', 'away', 'stop'],
  ['coop', 'away', 'resign'],
])('giving up in %s, with the others %s, is a %s', (mode, others, type) => {
  const isPresent = () => others === 'there';
  expect(withdrawalOf(roundOf({ mode }), 1, 4000, isPresent)).toMatchObject({ type, at: 4000 });
});

test("a public room's limit is two mines in co-op, over all of a player's seats, and none in a race", () => {
  const [coop, race] = [roundOf({ mode: 'coop', lives: 9 }), roundOf({ mode: 'race' })];
  reveal(coop, 1, 4000, 'D3');
  for (const round of [coop, race]) {
    reveal(round, 1, 4000, 'A2');
    reveal(round, 2, 4000, 'A4');
  }

  expect([hasReachedHitLimit(coop, [1]), hasReachedHitLimit(coop, [1, 2])]).toEqual([false, true]);
  expect(hasReachedHitLimit(race, [1, 2])).toBe(false);
});
