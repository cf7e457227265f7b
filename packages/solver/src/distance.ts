import { columnOf, rowOf, type Cell, type Grid } from '@sappers/model';

export function distance(grid: Grid, from: Cell, to: Cell): number {
  const dx = columnOf(grid, to) - columnOf(grid, from);
  const dy = rowOf(grid, to) - rowOf(grid, from);
  return Math.sqrt(dx * dx + dy * dy);
}

/** The first item with the lowest cost, or null if there is none. */
export function cheapest<Item>(items: Iterable<Item>, costOf: (item: Item) => number): Item | null {
  let best = null;
  let lowest = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (cost >= lowest) continue;
    best = item;
    lowest = cost;
  }
  return best;
}
