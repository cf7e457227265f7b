import type { Cell, Face, Grid } from '@sappers/model';
import { isInArea, type Ahead } from '@sappers/protocol';

/** The numbers that the server has sent ahead. Nothing may show one before its player's click. */
export class Foreseen {
  readonly #numbers = new Map<Cell, Face>();

  readonly numberAt = (cell: Cell): Face | undefined => this.#numbers.get(cell);

  /** Cells that are `inUse` stay, even outside the area, since they are drawn already. */
  add(grid: Grid, { area, numbers }: Ahead, inUse: ReadonlyMap<Cell, Face>): void {
    if (area) {
      for (const cell of this.#numbers.keys())
        if (!isInArea(grid, area, cell) && !inUse.has(cell)) this.#numbers.delete(cell);
    }
    for (let index = 0; index < numbers.length; index += 2)
      this.#numbers.set(numbers[index] ?? 0, numbers[index + 1] ?? 0);
  }

  clear(): void {
    this.#numbers.clear();
  }
}
