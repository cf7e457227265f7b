import type { Cell } from '@sappers/model';

/** Cells that are still to be examined, each listed once. */
export class WorkList {
  readonly #cells: Cell[] = [];
  readonly #listed: Uint8Array;

  constructor(cellCount: number) {
    this.#listed = new Uint8Array(cellCount);
  }

  get size(): number {
    return this.#cells.length;
  }

  add(cell: Cell): void {
    if (this.#listed[cell] === 1) return;
    this.#listed[cell] = 1;
    this.#cells.push(cell);
  }

  at(index: number): Cell {
    return this.#cells[index] ?? 0;
  }

  /** Removes a cell, by default the newest. The newest takes its place. */
  take(index = this.size - 1): Cell {
    const cell = this.at(index);
    const newest = this.#cells.pop() ?? cell;
    if (newest !== cell) this.#cells[index] = newest;
    this.#listed[cell] = 0;
    return cell;
  }

  clear(): void {
    while (this.size > 0) this.take();
  }
}
