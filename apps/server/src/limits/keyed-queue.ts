/** Runs each key's tasks one at a time, so that one address's many never get ahead of another's. */
export class KeyedQueue {
  /** For each key with tasks, when its next one may start. */
  readonly #ends = new Map<string, Promise<void>>();

  /** A task that takes longer than `longestMs` goes on, but no longer holds up the next. */
  constructor(private readonly longestMs: number) {}

  run<Value>(key: string, task: () => Promise<Value>): Promise<Value> {
    const start = this.#ends.get(key) ?? Promise.resolve();
    const outcome = start.then(task);
    const end = start
      .then(() => this.#settledOrLate(outcome))
      .then(() => {
        if (this.#ends.get(key) === end) this.#ends.delete(key);
      });
    this.#ends.set(key, end);
    return outcome;
  }

  #settledOrLate(outcome: Promise<unknown>): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, this.longestMs).unref();
      const stop = (): void => {
        clearTimeout(timer);
        resolve();
      };
      outcome.then(stop, stop);
    });
  }
}
