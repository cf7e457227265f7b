// The part of a board for which one player gets the look-ahead.
import { columnOf, rowOf, type Cell, type Grid } from '@sappers/model';
import { isInArea, type Area } from '@sappers/protocol';

const SIDE = 25;
/** Every preset up to Evil fits whole. */
const MOST_CELLS = SIDE * SIDE;
/** The area follows its player once they are this far from its middle, and not at every step. */
const SLACK = 6;

export function areaAround(grid: Grid, focus: Cell): Area {
  const width = Math.min(grid.width, Math.floor(MOST_CELLS / Math.min(grid.height, SIDE)));
  const height = Math.min(grid.height, Math.floor(MOST_CELLS / width));
  const edge = (middle: number, length: number, side: number): number =>
    Math.max(Math.min(middle - (length >> 1), side - length), 0);
  const left = edge(columnOf(grid, focus), width, grid.width);
  return { left, top: edge(rowOf(grid, focus), height, grid.height), width, height };
}

export function stillSuits(grid: Grid, area: Area, focus: Cell): boolean {
  const { left, top } = areaAround(grid, focus);
  const isNear = Math.abs(area.left - left) <= SLACK && Math.abs(area.top - top) <= SLACK;
  return isNear && isInArea(grid, area, focus);
}
