/** A budget that refills at a steady rate, up to one burst. */
export class TokenBucket {
  #tokens: number;
  #filledAt = -Infinity;

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
  ) {
    this.#tokens = burst;
  }

  /** Spends `cost` if there is that much. `now` is in milliseconds. */
  take(now: number, cost = 1): boolean {
    const refill = (Math.max(now - this.#filledAt, 0) * this.perSecond) / 1000;
    this.#tokens = Math.min(this.#tokens + refill, this.burst);
    this.#filledAt = now;
    if (this.#tokens < cost) return false;
    this.#tokens -= cost;
    return true;
  }
}
