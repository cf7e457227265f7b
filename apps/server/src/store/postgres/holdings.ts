import type { RoomCommit } from '../store.ts';
import type { Database } from './database.ts';
import type { Peer } from './nodes.ts';

export type FencedCommit = RoomCommit & { readonly epoch: number };

const FIRST_EPOCH = 1;
/** No room has it, so a commit that carries it is refused. */
const NO_EPOCH = -1;

/** Which rooms are this node's. Each claim raises a room's epoch, and so voids all earlier ones. */
export class Holdings {
  readonly #epochs = new Map<string, number>();
  /** Rooms that were let go, and that the database may not know of yet. */
  readonly #released = new Map<string, number>();
  #releasing: Promise<void> | null = null;

  constructor(
    private readonly db: Database,
    private readonly nodeId: string,
  ) {}

  /** The node that holds the room behind a key. If none does, and `mayClaim`, this one takes it. */
  async ownerOf(key: string, mayClaim: boolean): Promise<Peer | null> {
    const look = (): Promise<{ room: string; owner: Peer | null } | null> =>
      this.db.row(
        `SELECT room, (SELECT to_json(live_nodes) FROM live_nodes WHERE id = owner) AS owner
         FROM room_keys JOIN rooms ON rooms.id = room WHERE key = $1`,
        key,
      );
    const found = await look();
    if (!found || found.owner || !mayClaim) return found?.owner ?? null;
    // Settled here, a race between nodes costs its loser a hop rather than its player a retry.
    await this.#claim(found.room, false);
    return (await look())?.owner ?? null;
  }

  /** Takes a room in order to write to it. False if there is none, or a live node holds it. */
  async take(roomId: string): Promise<boolean> {
    const epoch = await this.#claim(roomId, true);
    if (epoch !== null) this.#epochs.set(roomId, epoch);
    return epoch !== null;
  }

  fence(commit: RoomCommit): FencedCommit {
    const { roomId, seq } = commit;
    if (seq === 1 && !this.#epochs.has(roomId)) this.#epochs.set(roomId, FIRST_EPOCH);
    return { ...commit, epoch: this.#epochs.get(roomId) ?? NO_EPOCH };
  }

  release(roomId: string): void {
    const epoch = this.#epochs.get(roomId);
    if (epoch === undefined) return;
    this.#epochs.delete(roomId);
    this.#released.set(roomId, epoch);
    void this.storeReleases();
  }

  /** Never rejects: what fails is kept for the next call. Until then, visitors are sent here. */
  storeReleases(): Promise<void> {
    return (this.#releasing ??= this.#drain()
      .catch(() => undefined)
      .finally(() => (this.#releasing = null)));
  }

  async #drain(): Promise<void> {
    while (this.#released.size > 0) {
      const batch = new Map(this.#released);
      await this.db.rows(
        `UPDATE rooms SET owner = NULL
         FROM unnest($2::text[], $3::bigint[]) AS released (id, epoch)
         WHERE rooms.id = released.id AND rooms.epoch = released.epoch AND owner = $1`,
        this.nodeId,
        [...batch.keys()],
        [...batch.values()],
      );
      for (const [roomId, epoch] of batch) {
        if (this.#released.get(roomId) === epoch) this.#released.delete(roomId);
      }
    }
  }

  async #claim(roomId: string, evenIfOwn: boolean): Promise<number | null> {
    const claimed = await this.db.row<{ epoch: number }>(
      `WITH claimed AS (
         UPDATE rooms SET owner = $1, epoch = epoch + 1
         WHERE id = $2 AND CASE WHEN owner = $1 THEN $3::boolean
           ELSE NOT EXISTS (SELECT FROM live_nodes WHERE live_nodes.id = owner) END
         RETURNING id, epoch
       ), emptied AS (
         UPDATE room_states SET online = 0 FROM claimed WHERE room = claimed.id AND online > 0
       )
       SELECT epoch FROM claimed`,
      this.nodeId,
      roomId,
      evenIfOwn,
    );
    return claimed?.epoch ?? null;
  }
}
