import { expect, test } from 'vitest';
import { DEFAULT_LIMITS } from './limits.ts';
import { resolveSettings } from './resolve-settings.ts';

test.each([
  [{}, { mode: 'coop', width: 16, height: 16, mines: 40, noGuess: true, lives: 3, hints: true }],
  [{ mode: 'race' }, { noGuess: true, hints: false }],
  [
    { mode: 'hunt', hints: true },
    { mines: 51, noGuess: false, hints: false },
  ],
  [{ mode: 'hunt', mines: 20 }, { mines: 21 }],
  [{ width: 60, height: 40, mines: 400 }, { lives: 9 }],
  [{ width: 32, height: 32 }, { mines: 160 }],
  [{ lives: null }, { lives: null }],
  [{ hard: true }, { noGuess: true, hard: true }],
  [
    { hard: true, noGuess: false },
    { noGuess: false, hard: false },
  ],
  [{ width: 30, height: 16, mines: 300 }, { noGuess: false }],
  [
    { width: 2, height: 2 },
    { mines: 1, noGuess: false },
  ],
])('%j takes effect as %j', (request, settings) => {
  expect(resolveSettings(request, DEFAULT_LIMITS)).toMatchObject({ ok: true, settings });
});

test('settings that have taken effect resolve to themselves', () => {
  const first = resolveSettings(
    { mode: 'hunt', width: 10, height: 10, mines: 500 },
    DEFAULT_LIMITS,
  );
  expect(first).toMatchObject({ minesAsked: 500, settings: { mines: 89 } });
  expect(resolveSettings(first.settings, DEFAULT_LIMITS)).toEqual({ ...first, minesAsked: null });
});
