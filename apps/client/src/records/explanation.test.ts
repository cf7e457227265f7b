import { expect, test } from 'vitest';
import { explanationOf } from './explanation.ts';

test.each([
  ['coop', 'won', 'playing', true],
  ['coop', 'lost', 'playing', false],
  ['race', 'finished', 'finished', true],
  ['race', 'finished', 'out', false],
  ['contest', 'finished', 'finished', false],
])(
  'a pause is mentioned only where it cost a time: %s, %s, with a player %s',
  (mode, outcome, status, isMentioned) => {
    const result = { outcome, paused: true, standings: [{ seat: 1, place: 1, status }] };
    expect(explanationOf(result, mode, () => 'Ada').includes('paused')).toBe(isMentioned);
  },
);
