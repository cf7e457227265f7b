import { columnOf, countSchema, rowOf, type Cell, type Grid } from '@sappers/model';
import * as z from 'zod/mini';

const areaSchema = z.object({
  left: countSchema,
  top: countSchema,
  width: countSchema,
  height: countSchema,
});
export type Area = z.infer<typeof areaSchema>;

/** The numbers of hidden cells that logic has proven safe, for a player who has asked for them. */
export const aheadSchema = z.object({
  /** From now on only cells in this part of the board are sent. Those outside it may be forgotten. */
  area: z.optional(areaSchema),
  /** Cell, number, cell, number and so on. They add to those that came before in this round. */
  numbers: z.array(countSchema),
});
export type Ahead = z.infer<typeof aheadSchema>;

export function isInArea(grid: Grid, { left, top, width, height }: Area, cell: Cell): boolean {
  const [x, y] = [columnOf(grid, cell) - left, rowOf(grid, cell) - top];
  return x >= 0 && x < width && y >= 0 && y < height;
}
