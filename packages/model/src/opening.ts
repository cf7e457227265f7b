import { cellCount, type Cell, type Grid } from './grid.ts';

/**
 * Spreads from a zero to the whole of its opening. `enter` is offered every neighbour of every zero,
 * some more than once, and says whether this is a zero that it has not met before.
 *
 * It goes by runs of zeros in a row, which offers a cell about three times rather than eight.
 */
export function spreadOpening(grid: Grid, first: Cell, enter: (cell: Cell) => boolean): void {
  const { width } = grid;
  const runs = [{ left: first, right: first }];

  function enterRow(from: Cell, to: Cell): void {
    for (let cell = from; cell <= to; cell++) {
      if (!enter(cell)) continue;
      const left = cell;
      while (cell < to && enter(cell + 1)) cell++;
      runs.push({ left, right: cell });
    }
  }

  for (let run = runs.pop(); run; run = runs.pop()) {
    let { left, right } = run;
    const rowStart = left - (left % width);
    const rowEnd = rowStart + width - 1;
    while (left > rowStart && enter(left - 1)) left--;
    while (right < rowEnd && enter(right + 1)) right++;

    const from = Math.max(left - 1, rowStart);
    const to = Math.min(right + 1, rowEnd);
    if (rowStart > 0) enterRow(from - width, to - width);
    if (rowEnd + 1 < cellCount(grid)) enterRow(from + width, to + width);
  }
}
