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

/** A new round's cells, which an address has asked for. */
export interface CellClaim {
  readonly roomId: string;
  readonly address: string;
  readonly cells: number;
}

const costOf = (cells: number): number => Math.min(cells, BURST);

/** `uncounted` are claims that have been granted, but that the quota doesn't yet allow for. */
export function refusalFor(
  claim: CellClaim,
  quota: CellQuota,
  uncounted: readonly CellClaim[] = [],
): CellRefusal | null {
  let { address, memory } = quota;
  for (const other of uncounted) {
    if (other.address === claim.address) address -= costOf(other.cells);
    // A room's new round takes the place of its last one.
    if (other.roomId !== claim.roomId) memory -= other.cells;
  }
  if (costOf(claim.cells) > address)
    return { code: 'slow-down', message: 'Too many very large boards. Wait a little.' };
  return claim.cells > memory
    ? { code: 'server-full', message: 'The server has no room for a board of that size just now.' }
    : null;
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
    const cost = costOf(cells);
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
  spend({ roomId, address, cells }: CellClaim): void {
    this.#newCells.charge(address, costOf(cells));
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
