import { cellCount, type Grid } from '@sappers/model';

/**
 * Some of a cell's eight neighbours, as bits: three rows of three, eight bits apart. The gaps let
 * one shift line up the rings of two nearby cells without a row spilling into the next.
 */
export type Ring = number;

const ROW_BITS = 8;
const LAST_BIT = 2 * ROW_BITS + 2;
const FULL = 0x07_05_07;
const TOP = 0x00_00_07;
const BOTTOM = 0x07_00_00;
const LEFT = 0x01_01_01;
const RIGHT = 0x04_04_04;

export const firstBit = (ring: Ring): number => 31 - Math.clz32(ring & -ring);
export const withoutFirst = (ring: Ring): Ring => ring & (ring - 1);
/** The bit by which a neighbour points back. */
export const opposite = (bit: number): number => LAST_BIT - bit;

export function sizeOf(ring: Ring): number {
  const rows = (ring & LEFT) + ((ring >> 1) & LEFT) + ((ring >> 2) & LEFT);
  return (rows + (rows >> ROW_BITS) + (rows >> (2 * ROW_BITS))) & 0xf;
}

/** The ring of the cell that lies `dx` and `dy` away, as seen from here. */
export function shifted(ring: Ring, dx: number, dy: number): Ring {
  const bits = dy * ROW_BITS + dx;
  return bits > 0 ? ring << bits : ring >> -bits;
}

/** For each bit, what to add to a cell to reach that neighbour. */
export function stepsOf(grid: Grid): Int32Array {
  const steps = new Int32Array(LAST_BIT + 1);
  return steps.map(
    (_, bit) => (Math.floor(bit / ROW_BITS) - 1) * grid.width + (bit % ROW_BITS) - 1,
  );
}

/** For each cell, the neighbours that are on the grid. */
export function ringsOf(grid: Grid): Int32Array {
  const rings = new Int32Array(cellCount(grid));
  for (let y = 0; y < grid.height; y++) {
    const ring = FULL & ~(y === 0 ? TOP : 0) & ~(y === grid.height - 1 ? BOTTOM : 0);
    const first = y * grid.width;
    const last = first + grid.width - 1;
    rings.fill(ring, first, last + 1);
    rings[first] = ring & ~LEFT;
    rings[last] = (rings[last] ?? 0) & ~RIGHT;
  }
  return rings;
}
