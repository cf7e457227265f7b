import { cellCount, HIDDEN, Minefield, NOBODY, Round } from '@sappers/model';
import type { Change, Grid, Layout, OwnedCells } from '@sappers/model';
import { unpackBytes, unpackCells, type PackedBoard } from '@sappers/protocol';
import type { Compress } from '../services.ts';
import type { PackedLayout, PackedRound } from '../stored.ts';

export function packBoard({ id, cells, owners }: OwnedCells, compress: Compress): PackedBoard {
  // Without the hidden cells among them, and with their two bytes apart, owners come in long runs.
  const bytes = new Uint8Array(2 * cells.length);
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === HIDDEN) continue;
    const owner = owners[cell] ?? NOBODY;
    bytes[count] = owner & 0xff;
    bytes[cells.length + count] = owner >> 8;
    count++;
  }
  bytes.copyWithin(count, cells.length, cells.length + count);
  // Players work in patches, so one row's owners are much like the last one's.
  return { id, cells: compress(cells), owners: compress(bytes.subarray(0, 2 * count), true) };
}

export function packLayout({ minefield, start }: Layout, compress: Compress): PackedLayout {
  return { mines: compress(minefield.toBytes()), start };
}

export function unpackLayout(grid: Grid, { mines, start }: PackedLayout): Layout {
  return { minefield: new Minefield(grid, unpackBytes(mines, cellCount(grid))), start };
}

export function unpackRound({ facts, layout, boards }: PackedRound): Round {
  return Round.restore({
    facts,
    layout: layout && unpackLayout(facts.settings, layout),
    boards: boards.map((board) => unpackCells(facts.settings, board)),
  });
}

/** Packing a large board is slow, so it is done once for all who ask before the next change. */
export class BoardPacker {
  #packed = new WeakMap<OwnedCells, PackedBoard>();

  constructor(private readonly compress: Compress) {}

  pack(board: OwnedCells): PackedBoard {
    const packed = this.#packed.get(board) ?? packBoard(board, this.compress);
    this.#packed.set(board, packed);
    return packed;
  }

  invalidate(changes: readonly Change[]): void {
    const mayChangeCells = changes.some(({ type }) => type === 'cells' || type === 'phase');
    if (mayChangeCells) this.#packed = new WeakMap();
  }
}
