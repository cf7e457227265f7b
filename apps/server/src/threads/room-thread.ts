import { Worker } from 'node:worker_threads';
import type { LoadedRoom, NewRoom } from '@sappers/room';
import { createBirpc } from 'birpc';
import { builtFile } from '../built.ts';
import type { Services } from '../services.ts';
import type { Work } from './pool.ts';
import { RemoteRoom, type ThreadConnection } from './remote-room.ts';
import type { MainCalls, SentQuotas, ThreadCalls, TimedMessage } from './room-calls.ts';

/** These need no answer. */
const EVENTS = ['join', 'receive', 'point', 'disconnect', 'forget', 'shutDown', 'close'] as const;

/** A thread for rooms with very large boards, so that they hold up nobody but each other. */
export class RoomThread {
  /** Started when it is first needed, and again if it has died. */
  #running: { worker: Worker; thread: ThreadConnection } | null = null;
  readonly #rooms = new Map<string, { room: RemoteRoom; changed: () => void }>();
  readonly #boardJobs = new Map<number, AbortController>();
  /** The function that cancels each of the thread's alarms. */
  readonly #alarms = new Map<number, () => void>();
  #claimsCounted = 0;

  constructor(private readonly services: Services) {}

  /** Null if the room is damaged. Rejects if the thread fails. */
  async open(source: NewRoom | LoadedRoom, changed: () => void): Promise<RemoteRoom | null> {
    const { limits, log, budget } = this.services;
    const { id } = source;
    const { thread } = (this.#running ??= this.#start());
    const settings = { limits, cellLimits: budget.limits, logLevel: log.level };
    if (!(await thread.open(source, settings))) return null;
    const quotasFor = (addresses: string[]): SentQuotas => this.#quotasFor(id, addresses);
    const room = new RemoteRoom(id, thread, quotasFor, () => this.#rooms.delete(id));
    this.#rooms.set(id, { room, changed });
    return room;
  }

  async close(): Promise<void> {
    await this.#running?.worker.terminate();
  }

  #quotasFor(roomId: string, addresses: string[]): SentQuotas {
    const { budget } = this.services;
    return {
      byAddress: addresses.map((address) => [address, budget.quotaFor(roomId, address)]),
      claimsCounted: this.#claimsCounted,
    };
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
      eventNames: [...EVENTS, 'progress', 'ring'],
      timeout: -1,
    });
    worker.on('error', (error) => log.error({ err: error }, "the large rooms' thread failed"));
    worker.on('exit', () => {
      this.#running = null;
      this.#claimsCounted = 0;
      thread.$close();
      for (const job of this.#boardJobs.values()) job.abort();
      for (const cancel of this.#alarms.values()) cancel();
      this.#alarms.clear();
      // Each room's next flush fails, so its players reconnect and it is loaded again.
      for (const { changed } of this.#rooms.values()) changed();
    });
    return { worker, thread };
  }

  #calls(): MainCalls {
    const { budget, clock, sleep, workFor, meter, log } = this.services;
    const workOf = (roomId: string): Work => workFor(() => budget.holderOf(roomId));
    return {
      sleep,
      think: (roomId, question) => workOf(roomId).think(question),
      setAlarm: (roomId, alarmId, time) => {
        const cancel = clock.at(time, () => {
          this.#alarms.delete(alarmId);
          const addresses = this.#rooms.get(roomId)?.room.addresses ?? [];
          void this.#running?.thread.ring(roomId, alarmId, this.#quotasFor(roomId, addresses));
        });
        this.#alarms.set(alarmId, cancel);
      },
      clearAlarm: (alarmId) => {
        this.#alarms.get(alarmId)?.();
        this.#alarms.delete(alarmId);
      },
      changed: (roomId) => this.#rooms.get(roomId)?.changed(),
      spend: (claim) => {
        this.#claimsCounted++;
        budget.spend(claim);
      },
      prepare: (roomId, jobId, settings) => {
        const job = new AbortController();
        this.#boardJobs.set(jobId, job);
        const onProgress = (share: number): void =>
          void this.#running?.thread.progress(jobId, share);
        return workOf(roomId)
          .boards.prepare(settings, { onProgress, signal: job.signal })
          .finally(() => this.#boardJobs.delete(jobId));
      },
      cancel: (jobId) => this.#boardJobs.get(jobId)?.abort(),
      moved: () => meter?.moved(),
      refused: (code) => meter?.refused(code),
      log: (level, fields, message) => log[level](fields, message),
    };
  }
}
