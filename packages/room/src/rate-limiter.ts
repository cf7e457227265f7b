export interface Rate {
  readonly perSecond: number;
  readonly burst: number;
}

const FIRST_SWEEP_SIZE = 16;

/** A token bucket for each key: it starts with `burst` tokens, and refills at a steady rate. */
export class RateLimiter<Key> {
  readonly #buckets = new Map<Key, { tokens: number; at: number }>();
  #sweepAtSize = FIRST_SWEEP_SIZE;

  /** `clock` counts milliseconds. */
  constructor(
    private readonly rate: Rate,
    private readonly clock: { now(): number },
  ) {}

  /** The tokens that a key has now. Negative while it is in debt. */
  available(key: Key): number {
    const { perSecond, burst } = this.rate;
    const bucket = this.#buckets.get(key);
    if (!bucket) return burst;
    const refill = (Math.max(this.clock.now() - bucket.at, 0) * perSecond) / 1000;
    return Math.min(bucket.tokens + refill, burst);
  }

  /** Spends `cost` if the key has that much, and says whether it had. */
  take(key: Key, cost = 1): boolean {
    const isAffordable = this.available(key) >= cost;
    // Charging nothing still notes the time, so refilling goes on after a clock is set back.
    this.charge(key, isAffordable ? cost : 0);
    return isAffordable;
  }

  /** Spends `cost` even if that leaves a debt, for work whose size is known only afterwards. */
  charge(key: Key, cost: number): void {
    this.#buckets.set(key, { tokens: this.available(key) - cost, at: this.clock.now() });
    if (this.#buckets.size >= this.#sweepAtSize) this.#forgetFullBuckets();
  }

  /** How long it will be until the key has `cost`. */
  waitMs(key: Key, cost = 1): number {
    return (Math.max(cost - this.available(key), 0) * 1000) / this.rate.perSecond;
  }

  /** Runs each time that the keys have doubled, so its cost per key is constant. */
  #forgetFullBuckets(): void {
    for (const key of this.#buckets.keys()) {
      if (this.available(key) === this.rate.burst) this.#buckets.delete(key);
    }
    this.#sweepAtSize = 2 * this.#buckets.size + FIRST_SWEEP_SIZE;
  }
}
