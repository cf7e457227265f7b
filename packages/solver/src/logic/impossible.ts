import { makeCellName, type BoardSize, type Cell } from '@sappers/model';

/** No layout of mines fits a position. */
export class ImpossiblePosition extends Error {
  override readonly name = 'ImpossiblePosition';
  /** A number that can't be satisfied, or null if the mine count is at fault. */
  readonly cell: Cell | null;

  constructor(size: BoardSize, cell: Cell | null) {
    super(
      cell === null
        ? `No layout fits the mine count of ${size.mines}.`
        : `No layout fits the number at ${makeCellName(size, cell)} and the cells near it.`,
    );
    this.cell = cell;
  }
}
