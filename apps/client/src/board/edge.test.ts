import { FLAG, HIDDEN, makeCellName, parseCellName } from '@sappers/model';
import { expect, test } from 'vitest';
import { nearestEdge } from './edge.ts';

test.each([
  ['passes over hidden cells far from any number', ['????10', '????10'], 'A1', 'D1'],
  ['passes over flags', ['01f?', '01f?', '011?'], 'A1', 'D2'],
  [
    'looks upwards too',
    ['01?', '1ff', 'fff', 'f??', '???', '???', '???', 'ff?', 'f11'],
    'B4',
    'C1',
  ],
  ['moves on from an edge cell', ['1?', '1?'], 'B1', 'B2'],
  ['finds a cell that flags wall in', ['2f?', '2ff'], 'A1', 'C1'],
  ['finds nothing on a finished board', ['1f', '11'], 'A1', null],
])('the jump to the nearest edge %s', (_, rows, from, expected) => {
  const cells = Uint8Array.from(rows.join(''), (sign) => ({ '?': HIDDEN, f: FLAG })[sign] ?? sign);
  const board = { width: rows[0].length, height: rows.length, mines: 1, cells };
  const edge = nearestEdge(board, (cell) => cells[cell], parseCellName(board, from));
  expect(edge === null ? null : makeCellName(board, edge)).toBe(expected);
});
