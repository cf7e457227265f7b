import { statfs } from 'node:fs/promises';
import { because, type Explanation } from '@sappers/protocol';
import { RateLimiter, type Clock } from '@sappers/room';
import type { BaseLogger } from 'pino';

const DAY_SECONDS = 24 * 60 * 60;
const CHECK_INTERVAL_MS = 5000;
/** On a nearly full disk each byte counts this many times, so that what is left lasts. */
const SCARCITY = 100;
/** A player's row with its indexes. */
const PLAYER_BYTES = 250;

export interface DiskLimits {
  readonly MAX_ADDRESS_DAILY_BYTES: number;
  readonly MIN_FREE_BYTES: number;
}

/** Limits how much an address may add to the store, and knows when the disk is nearly full. */
export class DiskBudget {
  /** A commit's size is known only afterwards, so an address may run into debt, and then waits. */
  readonly #bytes: RateLimiter<string>;
  #isNearlyFull = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly limits: DiskLimits,
    clock: Clock,
    private readonly log: Pick<BaseLogger, 'warn'>,
  ) {
    const burst = limits.MAX_ADDRESS_DAILY_BYTES;
    this.#bytes = new RateLimiter({ perSecond: burst / DAY_SECONDS, burst }, clock);
  }

  /** Why there can be no new room for anybody, or null. */
  get spaceRefusal(): Explanation | null {
    return this.#isNearlyFull
      ? because('server-disk', { bytes: this.limits.MIN_FREE_BYTES })
      : null;
  }

  /** Why this address may store nothing more just now, or null. */
  refusalFor(address: string): { waitMs: number; why: Explanation } | null {
    const waitMs = this.#bytes.waitMs(address, 0);
    if (waitMs === 0) return null;
    const bytes = Math.round(this.limits.MAX_ADDRESS_DAILY_BYTES / this.#price);
    const cause = this.#isNearlyFull ? 'scarce-storage' : 'network-storage';
    return { waitMs, why: because(cause, { bytes }) };
  }

  /** `bytes` is negative if the store has shrunk. */
  charge(address: string, bytes: number): void {
    this.#bytes.charge(address, bytes * this.#price);
  }

  chargeForPlayer(address: string): void {
    this.charge(address, PLAYER_BYTES);
  }

  /** Follows the free space of the disk that holds this folder, until `close`. */
  async watch(folder: string): Promise<void> {
    this.#timer = setInterval(() => void this.#check(folder), CHECK_INTERVAL_MS).unref();
    await this.#check(folder);
  }

  close(): void {
    clearInterval(this.#timer);
  }

  get #price(): number {
    return this.#isNearlyFull ? SCARCITY : 1;
  }

  async #check(folder: string): Promise<void> {
    const disk = await statfs(folder).catch(() => null);
    // Some file systems don't tell their size.
    if (!disk || disk.blocks === 0) return;
    const free = disk.bavail * disk.bsize;
    const isNearlyFull = free < this.limits.MIN_FREE_BYTES;
    if (isNearlyFull && !this.#isNearlyFull) this.log.warn({ free }, 'disk nearly full');
    this.#isNearlyFull = isNearlyFull;
  }
}
