import { Worker } from 'node:worker_threads';
import type { LoadedRoom, NewRoom } from '@sappers/room';
import { createBirpc } from 'birpc';
import { builtFile } from '../built.ts';
import type { Services } from '../services.ts';
import { RemoteRoom, type ThreadConnection } from './remote-room.ts';
import type { MainCalls, SentQuota, ThreadCalls, TimedMessage } from './room-calls.ts';

/** These need no answer. */
const EVENTS = ['join', 'receive', 'point', 'disconnect', 'forget', 'shutDown', 'close'] as const;

/** A thread for rooms with very large boards, so that they hold up nobody but each other. */
export class RoomThread {
  /** Started when it is first needed, and again if it has died. */
  #running: { worker: Worker; thread: ThreadConnection } | null = null;
  readonly #changeListeners = new Map<string, () => void>();
  readonly #boardJobs = new Map<number, AbortController>();
  #claimsCounted = 0;

  constructor(private readonly services: Services) {}

  /** Null if the room is damaged. Rejects if the thread fails. */
  async open(source: NewRoom | LoadedRoom, changed: () => void): Promise<RemoteRoom | null> {
    const { limits, log, budget } = this.services;
    const { id } = source;
    const { thread } = (this.#running ??= this.#start());
    if (!(await thread.open(source, { limits, logLevel: log.level }))) return null;
    this.#changeListeners.set(id, changed);
    const quotaFor = (address: string): SentQuota => {
      return { ...budget.quotaFor(id, address), claimsCounted: this.#claimsCounted };
    };
    return new RemoteRoom(id, thread, quotaFor, () => this.#changeListeners.delete(id));
  }

  async close(): Promise<void> {
    await this.#running?.worker.terminate();
  }

  #start(): { worker: Worker; thread: ThreadConnection } {
    const { clock, log } = this.services;
    const worker = new Worker(builtFile('room-worker.js'), { execArgv: [] });
    const thread = createBirpc<ThreadCalls, MainCalls>(this.#calls(), {
      on: (receive) => worker.on('message', receive),
      post: (message: unknown) =>
        worker.postMessage({
          now: clock.now(),
          date: clock.date(),
          message,
        } satisfies TimedMessage),
      eventNames: [...EVENTS, 'progress'],
      timeout: -1,
    });
    worker.on('error', (error) => log.error({ err: error }, "the large rooms' thread failed"));
    worker.on('exit', () => {
      this.#running = null;
      this.#claimsCounted = 0;
      thread.$close();
      for (const job of this.#boardJobs.values()) job.abort();
      // Each room's next flush fails, so its players reconnect and it is loaded again.
      for (const changed of this.#changeListeners.values()) changed();
    });
    return { worker, thread };
  }

  #calls(): MainCalls {
    const { budget, clock, sleep, think, boards, meter, log } = this.services;
    return {
      sleep,
      think,
      sleepUntil: (time) => new Promise((resolve) => clock.at(time, resolve)),
      changed: (roomId) => this.#changeListeners.get(roomId)?.(),
      spend: (claim) => {
        this.#claimsCounted++;
        budget.spend(claim);
      },
      prepare: (jobId, settings) => {
        const job = new AbortController();
        this.#boardJobs.set(jobId, job);
        const onProgress = (share: number): void =>
          void this.#running?.thread.progress(jobId, share);
        return boards
          .prepare(settings, { onProgress, signal: job.signal })
          .finally(() => this.#boardJobs.delete(jobId));
      },
      cancel: (jobId) => this.#boardJobs.get(jobId)?.abort(),
      moved: () => meter?.moved(),
      refused: (code) => meter?.refused(code),
      log: (level, fields, message) => log[level](fields, message),
    };
  }
}
