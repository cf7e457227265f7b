import type { Seat } from '@sappers/model';
import { TokenBucket } from '../token-bucket.ts';

/** Per second, and in a burst. They belong to the seat, so more tabs buy no more. */
const BUDGETS = {
  chat: [1, 6],
  ping: [1, 4],
  /** Commands that make the room rewrite its state. */
  change: [5, 40],
} as const;

/** Slows down whoever floods a room, and nobody else. */
export class Throttle {
  readonly #buckets = new Map<string, TokenBucket>();

  allows(kind: keyof typeof BUDGETS, seat: Seat, now: number): boolean {
    const [perSecond, burst] = BUDGETS[kind];
    const key = `${kind} ${seat}`;
    const bucket = this.#buckets.get(key) ?? new TokenBucket(perSecond, burst);
    this.#buckets.set(key, bucket);
    return bucket.take(now);
  }
}
