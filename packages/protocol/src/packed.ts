import { cellCount, type Grid, type OwnedCells } from '@sappers/model';
import { inflateSync } from 'fflate';
import type { PackedBoard } from './snapshot.ts';

/** Packed bytes are raw DEFLATE in base 64. */
export function unpackBytes(packed: string, length: number): Uint8Array {
  const text = atob(packed);
  const deflated = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) deflated[index] = text.charCodeAt(index);
  return inflateSync(deflated, { out: new Uint8Array(length) });
}

export function unpackCells(grid: Grid, { id, cells, owners }: PackedBoard): OwnedCells {
  const length = cellCount(grid);
  const ownerBytes = unpackBytes(owners, length * Uint16Array.BYTES_PER_ELEMENT);
  return { id, cells: unpackBytes(cells, length), owners: new Uint16Array(ownerBytes.buffer) };
}
