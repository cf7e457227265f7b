import { RateLimiter, type CellRefusal, type Clock } from '@sappers/room';

/** Eight of the largest boards, or two of the largest races. No round is charged more than this. */
const BURST = 8_000_000;

export interface CellLimits {
  readonly MAX_NODE_ROOMS: number;
  readonly MAX_NODE_CELLS: number;
  readonly MAX_ADDRESS_CELL_RATE: number;
}

/** The most cells that a room's next round may have, by each of the two limits. */
export interface CellQuota {
  readonly address: number;
  readonly memory: number;
}

export function refusalFor(cells: number, quota: CellQuota): CellRefusal | null {
  if (Math.min(cells, BURST) > quota.address) return 'slow-down';
  return cells > quota.memory ? 'server-full' : null;
}

/** Limits the rooms and cells in this node's memory, and how fast an address may ask for cells. */
export class CellBudget {
  /** By address, since anyone can make more rooms. Each very large board delays the others. */
  readonly #newCells: RateLimiter<string>;
  readonly #cellsByRoom = new Map<string, number>();
  #cells = 0;

  constructor(
    private readonly limits: CellLimits,
    clock: Clock,
  ) {
    const rate = { perSecond: limits.MAX_ADDRESS_CELL_RATE, burst: BURST };
    this.#newCells = new RateLimiter(rate, clock);
  }

  /** Charges an address for a new room's cells. Gives 0, or else how long it has to wait. */
  takeForNewRoom(address: string, cells: number): number {
    const cost = Math.min(cells, BURST);
    return this.#newCells.take(address, cost) ? 0 : this.#newCells.waitMs(address, cost);
  }

  /** Counts a room that is coming into memory. False if it doesn't fit. */
  admit(roomId: string, cells: number): boolean {
    const hasPlace = this.#cellsByRoom.size < this.limits.MAX_NODE_ROOMS;
    if (!hasPlace || cells > this.#memoryFor(roomId)) return false;
    this.#setCells(roomId, cells);
    return true;
  }

  quotaFor(roomId: string, address: string): CellQuota {
    return { address: this.#newCells.available(address), memory: this.#memoryFor(roomId) };
  }

  /** Counts a new round that was within its quota. */
  spend(roomId: string, address: string, cells: number): void {
    this.#newCells.charge(address, Math.min(cells, BURST));
    if (this.#cellsByRoom.has(roomId)) this.#setCells(roomId, cells);
  }

  release(roomId: string): void {
    this.#setCells(roomId, 0);
    this.#cellsByRoom.delete(roomId);
  }

  #memoryFor(roomId: string): number {
    const free = Math.max(this.limits.MAX_NODE_CELLS - this.#cells, 0);
    return free + (this.#cellsByRoom.get(roomId) ?? 0);
  }

  #setCells(roomId: string, cells: number): void {
    this.#cells += cells - (this.#cellsByRoom.get(roomId) ?? 0);
    this.#cellsByRoom.set(roomId, cells);
  }
}
