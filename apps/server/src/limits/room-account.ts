import type { LoadedRoom, NewRoom, RoomCommit } from '@sappers/room';
import type { CellBudget } from './cell-budget.ts';
import type { DiskBudget } from './disk-budget.ts';

/** What a row takes beside its text: its keys, and its entries in indexes. */
const ROW_BYTES = 100;
/** A new room has rows for itself, its two keys, its state and its checkpoint. */
const ROOM_BYTES = 5 * ROW_BYTES;
/** The store packs a replay's actions to less than this share of their JSON. */
const PACKED_SHARE = 1 / 4;

/** Puts what one room takes, of memory and of the store, down to the addresses that use it. */
export class RoomAccount {
  readonly #roomId: string;
  readonly #connectionsByAddress = new Map<string, number>();
  /** The joins and commands of each address since the last checkpoint. */
  readonly #uses = new Map<string, number>();
  /** The parts that later commits replace, so that only their growth is charged. */
  #stateBytes = 0;
  #roundBytes = 0;

  constructor(
    source: NewRoom | LoadedRoom,
    private readonly cells: CellBudget,
    private readonly disk: DiskBudget,
  ) {
    this.#roomId = source.id;
    if ('plan' in source) return;
    this.#stateBytes = JSON.stringify(source.state).length;
    this.#roundBytes = source.checkpoint.length + sizeOfRows(source.log);
  }

  joined(address: string): void {
    add(this.#connectionsByAddress, address, 1);
    this.used(address);
    this.cells.handOver(this.#roomId, this.#connectionsByAddress);
  }

  left(address: string): void {
    add(this.#connectionsByAddress, address, -1);
    this.cells.handOver(this.#roomId, this.#connectionsByAddress);
  }

  used(address: string): void {
    add(this.#uses, address, 1);
  }

  /** Addresses share the cost by how much each has done, so nobody pays for a stranger's flood. */
  stored(commit: RoomCommit): void {
    const bytes = this.#growthOf(commit) + addedBy(commit);
    let allUses = 0;
    for (const uses of this.#uses.values()) allUses += uses;
    for (const [address, uses] of this.#uses) this.disk.charge(address, (bytes * uses) / allUses);
    // The room is new, or only its bots are playing.
    if (allUses === 0) this.disk.charge(this.cells.holderOf(this.#roomId), bytes);
    if (commit.checkpoint !== undefined) this.#uses.clear();
  }

  #growthOf({ state, checkpoint, log }: RoomCommit): number {
    const before = this.#stateBytes + this.#roundBytes;
    if (state) this.#stateBytes = state.json.length;
    if (checkpoint !== undefined) this.#roundBytes = checkpoint.length;
    if (log !== undefined) this.#roundBytes += ROW_BYTES + log.length;
    return this.#stateBytes + this.#roundBytes - before;
  }
}

/** Roughly what a commit adds for good. */
function addedBy(commit: RoomCommit): number {
  const { seq, keys, addedLines = [], archived = [], finished = [], matches = [] } = commit;
  let bytes = seq === 1 ? ROOM_BYTES : keys ? ROW_BYTES : 0;
  bytes += sizeOfRows(matches.map(({ json }) => json));
  for (const { text } of addedLines) bytes += ROW_BYTES + Buffer.byteLength(text);
  for (const { actions } of archived) bytes += ROW_BYTES + actions.length * PACKED_SHARE;
  for (const { json, records } of finished) {
    bytes += sizeOfRows([json, ...records.map(({ record }) => JSON.stringify(record))]);
    bytes += ROW_BYTES * records.filter((record) => record.try).length;
  }
  return bytes;
}

function sizeOfRows(rows: readonly string[]): number {
  return rows.reduce((bytes, row) => bytes + ROW_BYTES + row.length, 0);
}

function add(counts: Map<string, number>, address: string, change: number): void {
  const count = (counts.get(address) ?? 0) + change;
  if (count === 0) counts.delete(address);
  else counts.set(address, count);
}
