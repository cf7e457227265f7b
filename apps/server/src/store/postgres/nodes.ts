import { FORMAT } from '../format.ts';
import type { Database } from './database.ts';

/** A node whose lease is running. */
export interface Peer {
  readonly id: string;
  /** A host and a port. Null until it listens. */
  readonly address: string | null;
  readonly secret: string;
}

export interface Notice {
  readonly id: number;
  readonly kind: 'player-deleted' | 'room-deleted';
  /** The id of the player or the room. */
  readonly subject: string;
}

export interface News {
  readonly format: number;
  readonly peers: readonly Peer[];
  readonly notices: readonly Notice[];
}

/**
 * Extends a lease by the database's clock, or ends it if a later version has migrated the database.
 * A notice is repeated until it is named as `heard`.
 */
export async function renewLease(
  db: Database,
  { id, address, secret }: Peer,
  leaseMs: number,
  heard: readonly number[],
): Promise<News> {
  const news = await db.row<News>(
    `WITH renewed AS (
       INSERT INTO nodes (id, address, secret, expires_at)
       SELECT $1, $2, $3, now() + interval '1 millisecond' * CASE WHEN version > $6 THEN 0 ELSE $4 END
       FROM sappers_format
       ON CONFLICT (id) DO UPDATE SET address = excluded.address, expires_at = excluded.expires_at
     ), heard AS (DELETE FROM notices WHERE id = ANY ($5))
     SELECT
       (SELECT version FROM sappers_format) AS format,
       (SELECT coalesce(json_agg(live_nodes), '[]') FROM live_nodes) AS peers,
       (SELECT coalesce(json_agg(notices), '[]') FROM notices
        WHERE node = $1 AND id <> ALL ($5)) AS notices`,
    id,
    address,
    secret,
    leaseMs,
    heard,
    FORMAT,
  );
  return news ?? { format: FORMAT, peers: [], notices: [] };
}

/** Whoever had this node's address before it is dead, so their rooms needn't wait for a lease. */
export async function deleteDeadNodes(db: Database, { id, address }: Peer): Promise<void> {
  await db.rows(
    `DELETE FROM nodes WHERE id <> $1 AND (address = $2 OR expires_at < now() - interval '1 hour')`,
    id,
    address,
  );
}

/** All of the node's rooms are free from then on. */
export async function endLease(db: Database, nodeId: string): Promise<void> {
  await db.rows('DELETE FROM nodes WHERE id = $1', nodeId);
}

export function findPeer(db: Database, id: string): Promise<Peer | null> {
  return db.row<Peer>('SELECT * FROM live_nodes WHERE id = $1', id);
}
