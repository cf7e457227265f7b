import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Config } from '../config.ts';
import { newId } from '@sappers/room';
import { systemRandom } from '../system.ts';
import type { Services } from '../services.ts';
import { checkFormat, FORMAT } from '../store/format.ts';
import { Database } from '../store/postgres/database.ts';
import {
  deleteDeadNodes,
  endLease,
  renewLease,
  type News,
  type Peer,
} from '../store/postgres/nodes.ts';

/** After a failure the next try comes sooner, since players are waiting. */
const RETRY_MS = 250;

interface LeaseEvents {
  /** A heartbeat got through. */
  news: [news: News];
  /** Other nodes may have taken this one's rooms. */
  lapse: [];
}

/** This node's right to hold rooms, kept alive by a heartbeat. */
export class Lease extends EventEmitter<LeaseEvents> {
  self: Peer = { id: newId(systemRandom), address: null, secret: randomBytes(24).toString('hex') };
  #renewed = false;
  #sharesAddress = false;
  readonly #db: Database;
  #heldUntil = -Infinity;
  #heard: number[] = [];
  #ended = false;
  #beating = Promise.resolve();
  #beatTimer: NodeJS.Timeout | undefined;
  #lapseTimer: NodeJS.Timeout | undefined;

  constructor(
    url: string,
    private readonly config: Pick<Config, 'HEARTBEAT_MS' | 'LEASE_MS'>,
    private readonly log: Services['log'],
  ) {
    super();
    // Its own connection, so that a busy node is not taken for a dead one.
    this.#db = new Database(url, 1, config.LEASE_MS / 2);
  }

  /** Counted from when a heartbeat was sent, so it ends here before it does in the database. */
  get held(): boolean {
    return performance.now() < this.#heldUntil;
  }

  get isSound(): boolean {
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
    const self = { ...this.self, address };
    // If this fails, their leases run out by themselves.
    await deleteDeadNodes(this.#db, self).catch(() => undefined);
    this.self = self;
    await this.beat();
  }

  async end(): Promise<void> {
    this.#ended = true;
    await this.#beating;
    clearTimeout(this.#beatTimer);
    clearTimeout(this.#lapseTimer);
    this.#heldUntil = -Infinity;
    await endLease(this.#db, this.self.id).catch((error: unknown) => {
      this.log.warn({ err: error }, 'the lease is left to run out');
    });
    await this.#db.close();
  }

  async #renew(): Promise<void> {
    const { LEASE_MS } = this.config;
    const sentAt = performance.now();
    const news = await renewLease(this.#db, this.self, LEASE_MS, this.#heard);
    // After a pause, this answer may be read before the timer below has had its turn.
    if (!this.held || news.format > FORMAT) this.#lapse();
    checkFormat(news.format);
    this.#checkAddress(news.peers);
    if (!this.#renewed) this.log.info({ node: this.self.id }, 'lease renewed');
    this.#renewed = true;
    this.#heldUntil = sentAt + LEASE_MS;
    clearTimeout(this.#lapseTimer);
    this.#lapseTimer = setTimeout(() => this.#lapse(), this.#heldUntil - performance.now());
    this.#heard = news.notices.map(({ id }) => id);
    this.emit('news', news);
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

  #lapse(): void {
    if (this.#heldUntil === -Infinity) return;
    this.#heldUntil = -Infinity;
    this.log.error({ node: this.self.id }, 'lease ran out');
    this.emit('lapse');
  }
}
