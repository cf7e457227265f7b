import { constants, deflateRawSync } from 'node:zlib';
import {
  cellCount,
  cellSchema,
  Minefield,
  type Grid,
  type Layout,
  type OwnedCells,
} from '@sappers/model';
import { unpackBytes, type PackedBoard } from '@sappers/protocol';
import { z } from 'zod';

export function packBytes(bytes: Uint8Array | Uint16Array): string {
  return deflateRawSync(bytes, { level: constants.Z_BEST_SPEED }).toString('base64');
}

export function packBoard({ id, cells, owners }: OwnedCells): PackedBoard {
  return { id, cells: packBytes(cells), owners: packBytes(owners) };
}

export const packedLayoutSchema = z.object({ mines: z.string(), start: z.nullable(cellSchema) });
export type PackedLayout = z.infer<typeof packedLayoutSchema>;

export function packLayout({ minefield, start }: Layout): PackedLayout {
  return { mines: packBytes(minefield.toBytes()), start };
}

export function unpackLayout(grid: Grid, { mines, start }: PackedLayout): Layout {
  return { minefield: new Minefield(grid, unpackBytes(mines, cellCount(grid))), start };
}
