export interface QueueLimits {
  /** How many of a key's tasks run at once. */
  readonly atOnce?: number;
  /** A task is rejected if its key has this many waiting. */
  readonly mostWaiting?: number;
}

interface Line {
  running: number;
  /** In order. Each starts a task. */
  readonly waiting: Set<() => void>;
}

/** Runs each key's tasks one at a time, so that one address's many never get ahead of another's. */
export class KeyedQueue {
  readonly #lines = new Map<string, Line>();

  /** A task that takes longer than `longestMs` goes on, but no longer holds up the next. */
  constructor(
    private readonly longestMs: number,
    private readonly limits: QueueLimits = {},
  ) {}

  /** `signal` takes a task out of the queue, if it is still waiting. */
  async run<Value>(key: string, task: () => Promise<Value>, signal?: AbortSignal): Promise<Value> {
    const line = this.#lines.get(key) ?? { running: 0, waiting: new Set() };
    this.#lines.set(key, line);
    if (line.running < (this.limits.atOnce ?? 1)) line.running++;
    else await this.#wait(line, signal);

    let hasPassedOn = false;
    const passOn = (): void => {
      if (hasPassedOn) return;
      hasPassedOn = true;
      const [startNext] = line.waiting;
      if (startNext) startNext();
      else if (--line.running === 0) this.#lines.delete(key);
    };
    const timer =
      this.longestMs < Infinity ? setTimeout(passOn, this.longestMs).unref() : undefined;
    try {
      return await task();
    } finally {
      clearTimeout(timer);
      passOn();
    }
  }

  #wait({ waiting }: Line, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (waiting.size >= (this.limits.mostWaiting ?? Infinity))
        throw new Error('This address has too many tasks waiting.');
      const start = (): void => {
        waiting.delete(start);
        signal?.removeEventListener('abort', cancel);
        resolve();
      };
      const cancel = (): void => {
        waiting.delete(start);
        reject(new Error('The task was called off.'));
      };
      waiting.add(start);
      signal?.addEventListener('abort', cancel);
    });
  }
}
