import type { Explanation } from '@sappers/protocol';
import { RateLimiter, type Clock } from '@sappers/room';
import { RateLimited } from './errors.ts';

/** Limits work whose size is known only afterwards: an address may run into debt, and then waits. */
export class DebtLimit {
  readonly #limiter: RateLimiter<string>;

  constructor(
    rate: { perSecond: number; burst: number },
    private readonly why: Explanation,
    private readonly clock: Clock,
  ) {
    this.#limiter = new RateLimiter(rate, clock);
  }

  charge(address: string, cost: number): void {
    this.#limiter.charge(address, cost);
  }

  refuseIfInDebt(address: string): void {
    const waitMs = this.#limiter.waitMs(address, 0);
    if (waitMs > 0) throw new RateLimited(waitMs, this.why);
  }

  /** For an answer that is under way, and so can't be refused any more. */
  async waitOutDebt(address: string): Promise<void> {
    const waitMs = this.#limiter.waitMs(address, 0);
    if (waitMs === 0) return;
    await new Promise<void>((resolve) => this.clock.at(this.clock.now() + waitMs, resolve));
  }
}
