import { because } from '@sappers/protocol';
import { RateLimiter, type CellRefusal, type Clock } from '@sappers/room';

/** Eight of the largest boards, or two of the largest races. No round is charged more than this. */
const BURST = 8_000_000;
/** Stored rooms open past the node's limits. At this many times those, only one for an address. */
const OVERFLOW = 2;

export interface CellLimits {
  readonly MAX_NODE_ROOMS: number;
  readonly MAX_NODE_CELLS: number;
  readonly MAX_ADDRESS_ROOMS: number;
  readonly MAX_ADDRESS_CELLS: number;
  readonly MAX_ADDRESS_CELL_RATE: number;
}

/** The most cells that a room's next round may have, by each of the three limits. */
export interface CellQuota {
  /** What the address may ask for just now. */
  readonly rate: number;
  /** What the address's other rooms leave of its share. */
  readonly share: number;
  readonly memory: number;
}

/** A room's cells, which an address has asked for. */
export interface CellClaim {
  readonly roomId: string;
  readonly address: string;
  readonly cells: number;
}

interface Held {
  rooms: number;
  cells: number;
}

const NOTHING: Readonly<Held> = { rooms: 0, cells: 0 };

const costOf = (cells: number): number => Math.min(cells, BURST);

export const tooFast = ({ MAX_ADDRESS_CELL_RATE: rate }: CellLimits): CellRefusal => ({
  code: 'slow-down',
  ...because('cell-rate', { most: rate }),
});

const overShare = (most: number, what: 'rooms' | 'cells'): CellRefusal => ({
  code: 'slow-down',
  ...because(`network-${what}`, { most }),
});

const nodeFull = (most: number, what: 'rooms' | 'cells'): CellRefusal => ({
  code: 'server-full',
  ...because(`server-${what}`, { most }),
});

/** `uncounted` are claims that have been granted, but that the quota doesn't yet allow for. */
export function refusalFor(
  claim: CellClaim,
  quota: CellQuota,
  limits: CellLimits,
  uncounted: readonly CellClaim[] = [],
): CellRefusal | null {
  let { rate, share, memory } = quota;
  for (const other of uncounted) {
    if (other.address === claim.address) rate -= costOf(other.cells);
    // A room's new round takes the place of its last one.
    if (other.roomId === claim.roomId) continue;
    if (other.address === claim.address) share -= other.cells;
    memory -= other.cells;
  }
  if (costOf(claim.cells) > rate) return tooFast(limits);
  // An address that holds nothing else may have any room that the server allows.
  if (Math.min(claim.cells, limits.MAX_ADDRESS_CELLS) > share)
    return overShare(limits.MAX_ADDRESS_CELLS, 'cells');
  return claim.cells > memory ? nodeFull(limits.MAX_NODE_CELLS, 'cells') : null;
}

/**
 * Limits the rooms and cells in this node's memory, each address's share of them, and how fast an
 * address may ask for cells. A room counts for its holder: the address that made it, opened it or
 * asked for its latest round.
 */
export class CellBudget {
  /** Only numbers, so that they can be sent to another thread. */
  readonly limits: CellLimits;
  /** By address, since anyone can make more rooms. Each very large board delays the others. */
  readonly #newCells: RateLimiter<string>;
  readonly #claimsByRoom = new Map<string, CellClaim>();
  readonly #heldByAddress = new Map<string, Held>();
  #cells = 0;

  constructor(limits: CellLimits, clock: Clock) {
    const { MAX_NODE_ROOMS, MAX_NODE_CELLS } = limits;
    const { MAX_ADDRESS_ROOMS, MAX_ADDRESS_CELLS, MAX_ADDRESS_CELL_RATE } = limits;
    this.limits = {
      MAX_NODE_ROOMS,
      MAX_NODE_CELLS,
      MAX_ADDRESS_ROOMS,
      MAX_ADDRESS_CELLS,
      MAX_ADDRESS_CELL_RATE,
    };
    this.#newCells = new RateLimiter({ perSecond: MAX_ADDRESS_CELL_RATE, burst: BURST }, clock);
  }

  /** Charges an address for a new room's cells. Gives 0, or else how long it has to wait. */
  takeForNewRoom(address: string, cells: number): number {
    const cost = costOf(cells);
    return this.#newCells.take(address, cost) ? 0 : this.#newCells.waitMs(address, cost);
  }

  /** Counts a room that is coming into memory, unless it is refused. */
  admit(claim: CellClaim, kind: 'new' | 'stored'): CellRefusal | null {
    const refusal = this.#shareRefusal(claim) ?? this.#nodeRefusal(claim, kind);
    if (!refusal) this.#hold(claim);
    return refusal;
  }

  /** Empty for a room that is not in memory. */
  holderOf(roomId: string): string {
    return this.#claimsByRoom.get(roomId)?.address ?? '';
  }

  /** If the holder is not among the addresses in a room, one of them takes it, if it can. */
  handOver(roomId: string, present: ReadonlyMap<string, unknown>): void {
    const claim = this.#claimsByRoom.get(roomId);
    if (!claim || present.has(claim.address)) return;
    for (const address of present.keys()) {
      if (this.#shareRefusal({ ...claim, address })) continue;
      this.#hold({ ...claim, address });
      return;
    }
  }

  quotaFor(roomId: string, address: string): CellQuota {
    const { MAX_ADDRESS_CELLS, MAX_NODE_CELLS } = this.limits;
    const { address: holder, cells = 0 } = this.#claimsByRoom.get(roomId) ?? {};
    const freeInShare = Math.max(MAX_ADDRESS_CELLS - this.#heldBy(address).cells, 0);
    return {
      rate: this.#newCells.available(address),
      share: freeInShare + (holder === address ? cells : 0),
      memory: Math.max(MAX_NODE_CELLS - this.#cells, 0) + cells,
    };
  }

  /** Counts a new round that was within its quota. */
  spend(claim: CellClaim): void {
    this.#newCells.charge(claim.address, costOf(claim.cells));
    if (this.#claimsByRoom.has(claim.roomId)) this.#hold(claim);
  }

  release(roomId: string): void {
    const claim = this.#claimsByRoom.get(roomId);
    if (claim) this.#count(claim, -1);
    this.#claimsByRoom.delete(roomId);
  }

  #shareRefusal({ address, cells }: CellClaim): CellRefusal | null {
    const { MAX_ADDRESS_ROOMS, MAX_ADDRESS_CELLS } = this.limits;
    const held = this.#heldBy(address);
    if (held.rooms >= MAX_ADDRESS_ROOMS) return overShare(MAX_ADDRESS_ROOMS, 'rooms');
    const fits = held.rooms === 0 || held.cells + cells <= MAX_ADDRESS_CELLS;
    return fits ? null : overShare(MAX_ADDRESS_CELLS, 'cells');
  }

  #nodeRefusal({ address, cells }: CellClaim, kind: 'new' | 'stored'): CellRefusal | null {
    if (kind === 'stored' && this.#heldBy(address).rooms === 0) return null;
    const times = kind === 'stored' ? OVERFLOW : 1;
    const mostRooms = times * this.limits.MAX_NODE_ROOMS;
    const mostCells = times * this.limits.MAX_NODE_CELLS;
    if (this.#claimsByRoom.size >= mostRooms) return nodeFull(mostRooms, 'rooms');
    return this.#cells + cells > mostCells ? nodeFull(mostCells, 'cells') : null;
  }

  #heldBy(address: string): Readonly<Held> {
    return this.#heldByAddress.get(address) ?? NOTHING;
  }

  #hold(claim: CellClaim): void {
    this.release(claim.roomId);
    this.#claimsByRoom.set(claim.roomId, claim);
    this.#count(claim, 1);
  }

  #count({ address, cells }: CellClaim, sign: 1 | -1): void {
    const before = this.#heldBy(address);
    const held = { rooms: before.rooms + sign, cells: before.cells + sign * cells };
    if (held.rooms === 0) this.#heldByAddress.delete(address);
    else this.#heldByAddress.set(address, held);
    this.#cells += sign * cells;
  }
}
