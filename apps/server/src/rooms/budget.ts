/** Counts the rooms and cells in this node's memory against what it may hold. */
export class Budget {
  readonly #cellsByRoom = new Map<string, number>();
  #cells = 0;

  constructor(
    private readonly mostRooms: number,
    private readonly mostCells: number,
  ) {}

  /** Sets a room's share, if it fits. A room that doesn't grow always fits. */
  claim(roomId: string, cells: number): boolean {
    const held = this.#cellsByRoom.get(roomId);
    if (held === undefined && this.#cellsByRoom.size >= this.mostRooms) return false;
    const growth = cells - (held ?? 0);
    if (growth > 0 && this.#cells + growth > this.mostCells) return false;
    this.#cellsByRoom.set(roomId, cells);
    this.#cells += growth;
    return true;
  }

  release(roomId: string): void {
    this.#cells -= this.#cellsByRoom.get(roomId) ?? 0;
    this.#cellsByRoom.delete(roomId);
  }
}
