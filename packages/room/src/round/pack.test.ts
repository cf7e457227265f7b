import { FLAG, HIDDEN } from '@sappers/model';
import { unpackCells } from '@sappers/protocol';
import { expect, test } from 'vitest';
import { compress } from '../../../../apps/server/src/system.ts';
import { packBoard } from './pack.ts';

test('a packed board keeps its owners, seats past 255 included', () => {
  const cells = Uint8Array.of(1, HIDDEN, FLAG, 0, HIDDEN, 3);
  const board = { id: 0, cells, owners: Uint16Array.of(1, 0, 256, 255, 0, 0x1234) };
  expect(unpackCells({ width: 3, height: 2 }, packBoard(board, compress))).toEqual(board);
});
