import { cellCount, HIDDEN, type Grid, type OwnedCells } from '@sappers/model';
import { inflateSync } from 'fflate';
import type { PackedBoard } from './snapshot.ts';

/** In a packed change, the byte for a cell that keeps its face. */
export const UNCHANGED = 255;

/** Packed bytes are raw DEFLATE in base 64. */
export function unpackBytes(packed: string, length: number): Uint8Array {
  const text = atob(packed);
  const deflated = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) deflated[index] = text.charCodeAt(index);
  return inflateSync(deflated, { out: new Uint8Array(length) });
}

export function unpackCells(grid: Grid, packed: PackedBoard): OwnedCells {
  const length = cellCount(grid);
  const cells = unpackBytes(packed.cells, length);
  const ownerBytes = unpackBytes(packed.owners, length * 2);
  const owners = new Uint16Array(length);
  const highBytes = ownerBytes.subarray(ownerBytes.length / 2);
  let read = 0;
  for (let cell = 0; cell < length; cell++) {
    if (cells[cell] === HIDDEN) continue;
    owners[cell] = (ownerBytes[read] ?? 0) + 256 * (highBytes[read] ?? 0);
    read++;
  }
  return { id: packed.id, cells, owners };
}
