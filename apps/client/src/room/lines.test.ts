import { expect, test } from 'vitest';
import { newestMessageIn } from './lines.ts';

const said = (id, player) => ({ id, kind: 'chat', player });
const seenByAda = (lines, former = []) => ({
  seat: 1,
  members: [{ id: 'ada', seat: 1 }],
  former,
  lines,
});

test('the newest message is neither your own nor a notice', () => {
  const joined = { id: 3, kind: 'joined', player: 'cleo' };
  expect(newestMessageIn(seenByAda([said(1, 'bo'), said(2, 'ada'), joined]))).toBe(1);
});

test('a removed player’s message is hidden, so it is not waiting to be read', () => {
  const lines = [said(1, 'bo'), said(2, 'cleo')];
  const former = [{ id: 'bo' }, { id: 'cleo', removed: true }];
  expect(newestMessageIn(seenByAda(lines, former))).toBe(1);
});
