import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { newId } from '@sappers/room';
import { sql } from 'kysely';
import type { BaseLogger } from 'pino';
import type { Config } from '../../config.ts';
import { systemRandom } from '../../system.ts';
import { checkFormat, FORMAT } from '../format.ts';
import type { ClusterOptions } from '../queries/database.ts';
import { openPool, type Pool } from './connection.ts';

/** After a failure the next try comes sooner, since players are waiting. */
const RETRY_MS = 250;

/** A node whose lease is running. */
export interface Peer {
  readonly id: string;
  /** A host and a port. Null until it listens. */
  readonly address: string | null;
  readonly secret: string;
}

/** The database's answer to a heartbeat. */
interface ClusterState {
  readonly format: number;
  readonly peers: readonly Peer[];
  /** Each is repeated until a heartbeat acknowledges it. The subject is a player's or a room's id. */
  readonly notices: readonly { id: number; kind: ClusterOptions['notice']; subject: string }[];
}

interface LeaseEvents {
  renewed: [state: ClusterState];
  /** Other nodes may have taken this one's rooms. */
  expired: [];
}

/** This node's right to hold rooms, kept alive by a heartbeat. */
export class Lease extends EventEmitter<LeaseEvents> {
  self: Peer = { id: newId(systemRandom), address: null, secret: randomBytes(24).toString('hex') };
  #renewed = false;
  #sharesAddress = false;
  readonly #db: Pool;
  #heldUntil = -Infinity;
  #handledNotices: number[] = [];
  #ended = false;
  #beating = Promise.resolve();
  #beatTimer: NodeJS.Timeout | undefined;
  #expiryTimer: NodeJS.Timeout | undefined;

  constructor(
    url: string,
    private readonly config: Pick<Config, 'HEARTBEAT_MS' | 'LEASE_MS'>,
    private readonly log: Pick<BaseLogger, 'info' | 'warn' | 'error'>,
  ) {
    super();
    // Its own connection, so that a busy node is not taken for a dead one.
    this.#db = openPool(url, 1, config.LEASE_MS / 2);
  }

  /** Timed from when the heartbeat was sent, so it expires here before it does in the database. */
  get held(): boolean {
    return performance.now() < this.#heldUntil;
  }

  /** Held, with the last heartbeat answered and no other node at this one's address. */
  get isHealthy(): boolean {
    return this.held && this.#renewed && !this.#sharesAddress;
  }

  /** Renews the lease now, and from then on. Never rejects. */
  beat(): Promise<void> {
    return (this.#beating = this.#beating.then(async () => {
      clearTimeout(this.#beatTimer);
      if (this.#ended) return;
      await this.#renew().catch((error: unknown) => {
        if (this.#renewed) this.log.error({ err: error }, 'heartbeat failed');
        this.#renewed = false;
      });
      const { HEARTBEAT_MS } = this.config;
      const wait = this.#renewed ? HEARTBEAT_MS : Math.min(RETRY_MS, HEARTBEAT_MS);
      this.#beatTimer = setTimeout(() => void this.beat(), wait);
    }));
  }

  /** Tells the other nodes where this one listens. */
  async announce(address: string): Promise<void> {
    // An earlier node at this address is dead, so its rooms needn't wait for its lease to expire.
    await sql`
      DELETE FROM nodes WHERE id <> ${this.self.id}
      AND (address = ${address} OR expires_at < now() - interval '1 hour')`
      .execute(this.#db)
      .catch(() => undefined);
    this.self = { ...this.self, address };
    await this.beat();
  }

  /** Frees all of this node's rooms at once. */
  async end(): Promise<void> {
    this.#ended = true;
    await this.#beating;
    clearTimeout(this.#beatTimer);
    clearTimeout(this.#expiryTimer);
    this.#heldUntil = -Infinity;
    const leave = sql`DELETE FROM nodes WHERE id = ${this.self.id}`;
    await leave.execute(this.#db).catch((error: unknown) => {
      this.log.warn({ err: error }, 'the lease is left to run out');
    });
    await this.#db.destroy();
  }

  async #renew(): Promise<void> {
    const { LEASE_MS } = this.config;
    const sentAt = performance.now();
    const state = await this.#sendHeartbeat();
    // After a pause, this answer may be read before the expiry timer fires.
    if (!this.held || state.format > FORMAT) this.#expire();
    checkFormat(state.format);
    this.#checkAddress(state.peers);
    if (!this.#renewed) this.log.info({ node: this.self.id }, 'lease renewed');
    this.#renewed = true;
    this.#heldUntil = sentAt + LEASE_MS;
    clearTimeout(this.#expiryTimer);
    this.#expiryTimer = setTimeout(() => this.#expire(), this.#heldUntil - performance.now());
    this.#handledNotices = state.notices.map(({ id }) => id);
    this.emit('renewed', state);
  }

  /** Extends the lease by the database's clock, or ends it if a later version has migrated. */
  async #sendHeartbeat(): Promise<ClusterState> {
    const { id, address, secret } = this.self;
    const { rows } = await sql<ClusterState>`
      WITH renewed AS (
        INSERT INTO nodes (id, address, secret, expires_at)
        SELECT ${id}, ${address}, ${secret}, now() + interval '1 millisecond' *
          CASE WHEN version > ${FORMAT} THEN 0 ELSE ${this.config.LEASE_MS} END
        FROM sappers_format
        ON CONFLICT (id) DO UPDATE SET address = excluded.address, expires_at = excluded.expires_at
      ), acknowledged AS (DELETE FROM notices WHERE id = ANY (${this.#handledNotices}))
      SELECT
        (SELECT version FROM sappers_format) AS format,
        (SELECT coalesce(json_agg(live_nodes), '[]') FROM live_nodes) AS peers,
        (SELECT coalesce(json_agg(notices), '[]') FROM notices
         WHERE node = ${id} AND id <> ALL (${this.#handledNotices})) AS notices`.execute(this.#db);
    return rows[0] ?? { format: FORMAT, peers: [], notices: [] };
  }

  #checkAddress(peers: readonly Peer[]): void {
    const { id, address } = this.self;
    const isShared =
      address !== null && peers.some((peer) => peer.address === address && peer.id !== id);
    if (isShared && !this.#sharesAddress) {
      this.log.error({ address }, 'another node has this address: give each its own NODE_ADDRESS');
    }
    this.#sharesAddress = isShared;
  }

  #expire(): void {
    if (this.#heldUntil === -Infinity) return;
    this.#heldUntil = -Infinity;
    this.log.error({ node: this.self.id }, 'lease ran out');
    this.emit('expired');
  }
}
