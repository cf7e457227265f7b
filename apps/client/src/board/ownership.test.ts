import { NOBODY } from '@sappers/model';
import { expect, test } from 'vitest';
import { colouredSeats } from './ownership.ts';

test.each([
  ['a few players all keep their colours', [2, 1, 3, 4], 1, null],
  ['in a crowd the viewer and three leaders do', [5, 2, 7, 3, 1, 4], 1, [1, 5, 2, 7]],
  ['a watcher sees the leaders', [5, 2, 7, 3, 1, 4], NOBODY, [5, 2, 7]],
  ["a leader never has the viewer's colour", [9, 2, 7, 3, 1], 1, [1, 2, 7]],
  ['two who share a colour are a crowd', [9, 1], 1, [1]],
])('%s', (_, ranking, viewer, coloured) => {
  expect(colouredSeats(ranking, viewer)).toEqual(coloured && new Set(coloured));
});
