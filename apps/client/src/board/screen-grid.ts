import { cellAt, columnOf, rowOf, type Cell, type Grid } from '@sappers/model';

/** Columns and rows on the screen, from `left` and `top` up to but without `right` and `bottom`. */
export interface Span {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/**
 * A board's cells as they lie on the screen. A turned board has its rows and columns swapped:
 * A1 is still at the top left, and every cell keeps its name and its neighbours.
 */
export class ScreenGrid {
  readonly columns: number;
  readonly rows: number;

  constructor(
    readonly board: Grid,
    readonly isTurned = false,
  ) {
    this.columns = isTurned ? board.height : board.width;
    this.rows = isTurned ? board.width : board.height;
  }

  cellAt(column: number, row: number): Cell {
    return this.isTurned ? cellAt(this.board, row, column) : cellAt(this.board, column, row);
  }

  columnOf(cell: Cell): number {
    return this.isTurned ? rowOf(this.board, cell) : columnOf(this.board, cell);
  }

  rowOf(cell: Cell): number {
    return this.isTurned ? columnOf(this.board, cell) : rowOf(this.board, cell);
  }

  /** In columns and rows. */
  middleOf(cell: Cell): { x: number; y: number } {
    return { x: this.columnOf(cell) + 0.5, y: this.rowOf(cell) + 0.5 };
  }

  isInSpan(span: Span, cell: Cell): boolean {
    const column = this.columnOf(cell);
    const row = this.rowOf(cell);
    return column >= span.left && column < span.right && row >= span.top && row < span.bottom;
  }
}
