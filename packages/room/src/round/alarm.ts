import type { Clock } from '../services.ts';

/** One timer for many deadlines. A later one doesn't move it, so it may ring with nothing due. */
export class Alarm {
  #set: { time: number; cancel: () => void } | null = null;

  constructor(
    private readonly clock: Clock,
    private readonly ring: () => void,
  ) {}

  /** Makes sure that it rings at `time` or before. */
  ringBy(time: number | null): void {
    if (time === null || (this.#set && this.#set.time <= time)) return;
    this.stop();
    const cancel = this.clock.at(time, () => {
      this.#set = null;
      this.ring();
    });
    this.#set = { time, cancel };
  }

  stop(): void {
    this.#set?.cancel();
    this.#set = null;
  }
}
