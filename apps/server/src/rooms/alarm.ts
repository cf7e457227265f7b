import type { Clock } from '../clock.ts';

/** A timer that is cheap to push back: it rings early, and its owner sets it again. */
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
