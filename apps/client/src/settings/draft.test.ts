import { PRESETS } from '@sappers/model';
import { DEFAULT_LIMITS } from '@sappers/protocol';
import { expect, test } from 'vitest';
import { defaultsOf, checkDraft, nearestMines, withMode, withSize } from './draft.ts';

const usual = defaultsOf({});

test('a change of mode keeps the board, and takes that mode’s default for hints', () => {
  const expert = withSize(usual, PRESETS.expert, DEFAULT_LIMITS);
  expect(withMode(expert, 'race')).toMatchObject({ ...PRESETS.expert, hints: false });
});

test('Hunt brings its own board, and leaving it brings back a no-guess one', () => {
  const hunt = withMode(usual, 'hunt');
  expect(hunt).toMatchObject({ mines: 51, noGuess: false });
  expect(withMode(hunt, 'coop')).toEqual(usual);
});

test('Party brings its lives, unless the player has chosen their own', () => {
  const party = withSize(usual, PRESETS.party, DEFAULT_LIMITS);
  expect(party.lives).toBe(9);
  expect(withSize(party, PRESETS.expert, DEFAULT_LIMITS).lives).toBe(3);
  expect(withSize({ ...usual, lives: 1 }, PRESETS.party, DEFAULT_LIMITS).lives).toBe(1);
});

test('unlimited lives stay unlimited on every board', () => {
  expect(withSize({ ...usual, lives: null }, PRESETS.party, DEFAULT_LIMITS).lives).toBeNull();
});

test.each([
  [{ mines: Number.NaN }, 'incomplete'],
  [{ width: 1 }, 'incomplete'],
  [{ height: 2.5 }, 'incomplete'],
  [{ width: 1001 }, 'too-large'],
  [{ height: 2 }, 'no-guess-unavailable'],
])('%o can’t be played: %s', (change, reason) => {
  expect(checkDraft({ ...usual, ...change }, DEFAULT_LIMITS)).toEqual({
    ok: false,
    reason,
    range: null,
  });
});

test.each([{ mines: 200 }, { mines: 5, hard: true }])(
  'for %o, the mine count on offer can be played',
  (change) => {
    const draft = { ...usual, ...change };
    const mines = nearestMines(draft, checkDraft(draft, DEFAULT_LIMITS).range);
    expect(checkDraft({ ...draft, mines }, DEFAULT_LIMITS).settings).toMatchObject({
      mines,
      noGuess: true,
    });
  },
);

test.each([
  [usual, { width: 32 }, 80],
  [usual, { width: 200, height: 200 }, 6250],
  [{ ...usual, ...PRESETS.expert }, { width: 60 }, 198],
  [usual, { width: 200, mines: 7 }, 7],
  [usual, { width: Number.NaN }, 40],
  [defaultsOf({ mode: 'hunt' }), { width: 32 }, 103],
])('the mines follow a typed size (%#)', (draft, typed, mines) => {
  expect(withSize(draft, typed, DEFAULT_LIMITS).mines).toBe(mines);
});

test('a typed size gets no more mines than a no-guess board of that size can have', () => {
  const dense = { ...usual, mines: 70 };
  expect(checkDraft(dense, DEFAULT_LIMITS).ok).toBe(true);
  expect(
    checkDraft(withSize(dense, { width: 400, height: 400 }, DEFAULT_LIMITS), DEFAULT_LIMITS).ok,
  ).toBe(true);
});

test('the lives follow a typed size, and agree with the server’s on every preset', () => {
  const livesOn = (size) => withSize(usual, size, DEFAULT_LIMITS).lives;
  expect([9, 40, 200].map((side) => livesOn({ width: side, height: side }))).toEqual([3, 6, 9]);
  for (const { width, height, mines } of Object.values(PRESETS)) {
    expect(livesOn({ width, height, mines })).toBe(defaultsOf({ width, height, mines }).lives);
  }
});

test('Carry on comes with Party and a custom size, unless the player has chosen', () => {
  const on = (draft, size) => withSize(draft, size, DEFAULT_LIMITS);
  const custom = on(usual, { width: 100 });
  expect(checkDraft(custom, DEFAULT_LIMITS).request.carryOn).toBe(true);
  expect(on(usual, PRESETS.party).carryOn).toBe(true);
  expect(on(custom, PRESETS.expert).carryOn).toBe(false);
  expect(on({ ...custom, carryOn: false }, { width: 200 }).carryOn).toBe(false);
  expect(on({ ...usual, carryOn: true }, PRESETS.expert).carryOn).toBe(true);
});
