import { expect, test } from 'vitest';
import { foldHitRuns } from './hit-runs.ts';

test('three or more hits in a row become one entry, and messages stay in their places', () => {
  const kinds = 'hit hit chat hit hit hit hit chat joined chat hit hit hit'.split(' ');
  const entries = foldHitRuns(kinds.map((kind, id) => ({ id, kind })));
  const told = entries.map(({ line, run }) => `${line.id}${run ? `×${run.length}` : ''}`);
  expect(told.join(' ')).toBe('0 1 2 6×4 7 8 9 12×3');
});
