import type { RoomCommit } from '@sappers/room';
import { sql } from 'kysely';
import type { Pool } from './connection.ts';
import type { Peer } from './lease.ts';

const FIRST_EPOCH = 1;
/** No room has it, so a commit that carries it is refused. */
const NO_EPOCH = -1;

/** Which rooms are this node's. A claim raises the room's epoch, which every commit must match. */
export class RoomOwnership {
  readonly #epochs = new Map<string, number>();
  /** Released rooms that the database may still list as this node's, with their epochs. */
  readonly #released = new Map<string, number>();
  #releasing: Promise<void> | null = null;

  constructor(
    private readonly db: Pool,
    private readonly nodeId: string,
  ) {}

  /** The node that holds the room behind a key. If none does, and `mayClaim`, this one takes it. */
  async ownerOf(key: string, mayClaim: boolean): Promise<Peer | null> {
    const lookUp = sql<{ room: string; owner: Peer | null }>`
      SELECT room, (SELECT to_json(live_nodes) FROM live_nodes WHERE id = owner) AS owner
      FROM room_keys JOIN rooms ON rooms.id = room WHERE key = ${key}`;
    const [found] = (await lookUp.execute(this.db)).rows;
    if (!found || found.owner || !mayClaim) return found?.owner ?? null;
    // If another node claims it first, this one can still forward the player, who needn't retry.
    await this.#claim(found.room, false);
    return (await lookUp.execute(this.db)).rows[0]?.owner ?? null;
  }

  async findPeer(id: string): Promise<Peer | null> {
    const { rows } = await sql<Peer>`SELECT * FROM live_nodes WHERE id = ${id}`.execute(this.db);
    return rows[0] ?? null;
  }

  /** Takes a room in order to write to it. False if there is none, or a live node holds it. */
  async take(roomId: string): Promise<boolean> {
    const epoch = await this.#claim(roomId, true);
    if (epoch !== null) this.#epochs.set(roomId, epoch);
    return epoch !== null;
  }

  /** The epoch of this node's claim. A commit that carries it fails if there is a later one. */
  epochFor({ roomId, seq }: RoomCommit): number {
    if (seq === 1 && !this.#epochs.has(roomId)) this.#epochs.set(roomId, FIRST_EPOCH);
    return this.#epochs.get(roomId) ?? NO_EPOCH;
  }

  release(roomId: string): void {
    const epoch = this.#epochs.get(roomId);
    if (epoch === undefined) return;
    this.#epochs.delete(roomId);
    this.#released.set(roomId, epoch);
    void this.storeReleases();
  }

  /** Never rejects: what fails is kept for the next call, and the room stays this node's. */
  storeReleases(): Promise<void> {
    return (this.#releasing ??= this.#drain()
      .catch(() => undefined)
      .finally(() => (this.#releasing = null)));
  }

  async #drain(): Promise<void> {
    while (this.#released.size > 0) {
      const batch = new Map(this.#released);
      const [ids, epochs] = [[...batch.keys()], [...batch.values()]];
      await sql`
        UPDATE rooms SET owner = NULL
        FROM unnest(${ids}::text[], ${epochs}::bigint[]) AS released (id, epoch)
        WHERE rooms.id = released.id AND rooms.epoch = released.epoch AND owner = ${this.nodeId}
      `.execute(this.db);
      for (const [roomId, epoch] of batch) {
        if (this.#released.get(roomId) === epoch) this.#released.delete(roomId);
      }
    }
  }

  async #claim(roomId: string, evenIfOwn: boolean): Promise<number | null> {
    const { rows } = await sql<{ epoch: number }>`
      WITH claimed AS (
        UPDATE rooms SET owner = ${this.nodeId}, epoch = epoch + 1
        WHERE id = ${roomId} AND CASE WHEN owner = ${this.nodeId} THEN ${evenIfOwn}::boolean
          ELSE NOT EXISTS (SELECT FROM live_nodes WHERE live_nodes.id = owner) END
        RETURNING id, epoch
      ), emptied AS (
        UPDATE room_states SET online = 0 FROM claimed WHERE room = claimed.id AND online > 0
      )
      SELECT epoch FROM claimed`.execute(this.db);
    return rows[0]?.epoch ?? null;
  }
}
