import type { Clock } from '@sappers/room';
import type { TimeQueries } from './queries/time.ts';

/** Moves the store's time on by the steady time that passes here. Every node has one. */
export class TimeCounter {
  /** The store's time when this node last saw it, and the steady time then. */
  #last: { readonly time: number; readonly at: number } | null = null;

  constructor(
    private readonly queries: TimeQueries,
    private readonly clock: Pick<Clock, 'now'>,
  ) {}

  /**
   * Gives the store's time. If another node has moved it since the last call, this one only reads it.
   * So no hour counts twice, though part of one may be lost when nodes come and go.
   */
  async advance(): Promise<number> {
    const last = this.#last;
    // If this fails, visits can't be noted either, so the time since the last call is left out.
    this.#last = null;
    const now = this.clock.now();
    const advanced = last && (await this.queries.advanceTime(last.time, now - last.at));
    this.#last =
      advanced === null
        ? { time: await this.queries.readTime(), at: this.clock.now() }
        : { time: advanced, at: now };
    return this.#last.time;
  }
}
