import { cellCount, type BoardSize, type Cell, type Grid } from './grid.ts';

/** Where the mines are. It is the round's secret, so its content is out of reach of JSON. */
export class Minefield implements BoardSize {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  readonly #mined: Uint8Array;
  readonly #numbers: Uint8Array;

  /** `mined` has a byte per cell, 1 for a mine. The minefield keeps it. */
  constructor(grid: Grid, mined: Uint8Array) {
    if (mined.length !== cellCount(grid)) {
      throw new RangeError(
        `A ${grid.width}x${grid.height} board can't have ${mined.length} cells.`,
      );
    }
    this.width = grid.width;
    this.height = grid.height;
    this.#mined = mined;
    this.#numbers = minesPerSquare(grid, mined);
    let mines = 0;
    for (let cell = 0; cell < mined.length; cell++) mines += mined[cell] ?? 0;
    this.mines = mines;
  }

  /** From rows of equal length in which `*` is a mine and anything else is safe. */
  static fromRows(rows: readonly string[]): Minefield {
    const grid = { width: rows[0]?.length ?? 0, height: rows.length };
    const mined = Uint8Array.from(rows.join(''), (symbol) => (symbol === '*' ? 1 : 0));
    return new Minefield(grid, mined);
  }

  isMine(cell: Cell): boolean {
    return this.#mined[cell] === 1;
  }

  /** How many mines touch this cell. */
  numberAt(cell: Cell): number {
    return (this.#numbers[cell] ?? 0) - (this.#mined[cell] ?? 0);
  }

  toBytes(): Uint8Array {
    return this.#mined.slice();
  }

  /** Rows of `*` and `.`. */
  toRows(): string[] {
    return Array.from({ length: this.height }, (_, y) => {
      const row = this.#mined.subarray(y * this.width, (y + 1) * this.width);
      return Array.from(row, (mine) => (mine ? '*' : '.')).join('');
    });
  }
}

/** A minefield, and the cell that opens first if that is fixed. */
export interface Layout {
  readonly minefield: Minefield;
  readonly start: Cell | null;
}

/** Sums each 3×3 square by sliding along the rows, which costs the same at any density. */
function minesPerSquare({ width, height }: Grid, mined: Uint8Array): Uint8Array {
  const sums = new Uint8Array(mined.length);
  for (let y = 0; y < height; y++) {
    const rowStart = y * width;
    let behind = 0;
    let here = 0;
    for (let x = 0; x <= width; x++) {
      const cell = rowStart + x;
      let ahead = 0;
      if (x < width) {
        ahead = mined[cell] ?? 0;
        if (y > 0) ahead += mined[cell - width] ?? 0;
        if (y < height - 1) ahead += mined[cell + width] ?? 0;
      }
      if (x > 0) sums[cell - 1] = behind + here + ahead;
      behind = here;
      here = ahead;
    }
  }
  return sums;
}
