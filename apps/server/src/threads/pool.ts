import { availableParallelism } from 'node:os';
import { MessageChannel } from 'node:worker_threads';
import { cellCount, type Grid, type Settings } from '@sappers/model';
import type { Upload } from '@sappers/protocol';
import type { BoardJob, PackedLayout, RoomPlan, RoomServices } from '@sappers/room';
import { Piscina } from 'piscina';
import { builtFile } from '../built.ts';
import type { PlayedRound } from '../challenges/pace.ts';
import { KeyedQueue } from '../limits/keyed-queue.ts';
import type { ReplayedUpload } from '../replays/upload.ts';
import { planKnownBoard, type KnownBoard } from '../rooms/known-board.ts';
import { isLarge } from '../rooms/size.ts';
import { layAround } from '../system.ts';
import type { Done, Task } from './pool-worker.ts';
import { NICENESS } from './priority.ts';

/** Larger boards have threads of their own, so that an ordinary one never waits behind them. */
const MOST_QUICK_CELLS = 2500;
/** So do uploads with more actions than this: about 3,000. */
const MOST_QUICK_BYTES = 250_000;
const IDLE_MS = 60_000;
const THREADS = Math.max(Math.floor(availableParallelism() / 2), 1);

/** The slow work that a room or a request may ask for. */
export interface Work extends Pick<RoomServices, 'boards' | 'think'> {
  /** Off the event loop, if the board is large. */
  readonly planKnownBoard: (board: KnownBoard) => Promise<RoomPlan | string>;
  readonly replayUpload: (upload: Upload) => Promise<ReplayedUpload | string>;
  readonly pacesOf: (round: PlayedRound) => Promise<Map<string, number[]>>;
}

interface Threads {
  readonly piscina: Piscina<Task, Done>;
  /** It lets an address give Piscina one task for each thread, so addresses take turns there. */
  readonly queue: KeyedQueue;
}

function threads(mostWaiting: number): Threads {
  const piscina = new Piscina<Task, Done>({
    filename: builtFile('pool-worker.js').href,
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: IDLE_MS,
    niceIncrement: NICENESS,
    execArgv: [],
  });
  return { piscina, queue: new KeyedQueue(Infinity, { atOnce: THREADS, mostWaiting }) };
}

/** Runs slow work off the event loop. A task is rejected if its address has too many waiting. */
export class WorkerPool {
  readonly #quick = threads(1000);
  readonly #slow = threads(20);
  #isClosed = false;

  /** Each task waits for a turn of the address that `addressOf` gives at that moment. */
  workFor(addressOf: () => string): Work {
    return {
      boards: { layAround, prepare: (settings, job) => this.#prepare(addressOf(), settings, job) },
      think: async (question) => {
        const threads = this.#threadsFor(question.board);
        return (await this.#run(threads, addressOf(), { type: 'think', question })).plan ?? null;
      },
      planKnownBoard: (board) => this.#planKnownBoard(addressOf(), board),
      replayUpload: (upload) => this.#replayUpload(addressOf(), upload),
      pacesOf: async (round) => {
        const threads = this.#threadsFor(round.head.settings);
        const { paces } = await this.#run(threads, addressOf(), { type: 'paces', round });
        if (!paces) throw new Error('The pool gave no paces.');
        return paces;
      },
    };
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([this.#quick.piscina.destroy(), this.#slow.piscina.destroy()]);
  }

  async #prepare(address: string, settings: Settings, job: BoardJob): Promise<PackedLayout> {
    const { port1, port2 } = new MessageChannel();
    if (job.onProgress) port1.on('message', job.onProgress);
    try {
      const task = { type: 'layout', settings, progress: port2 } as const;
      const { layout } = await this.#run(this.#threadsFor(settings), address, task, job.signal);
      if (!layout) throw new Error('The pool gave no layout.');
      return layout;
    } finally {
      port1.close();
    }
  }

  async #planKnownBoard(address: string, board: KnownBoard): Promise<RoomPlan | string> {
    const { rows } = board.layout;
    if (!isLarge(rows.length * (rows[0]?.length ?? 0))) return planKnownBoard(board);
    const { known } = await this.#run(this.#slow, address, { type: 'known', board });
    if (known === undefined) throw new Error('The pool gave no plan.');
    return known;
  }

  async #replayUpload(address: string, upload: Upload): Promise<ReplayedUpload | string> {
    const isLong = upload.actions.bytes > MOST_QUICK_BYTES;
    const threads = isLong ? this.#slow : this.#threadsFor(upload.settings);
    const { replayed } = await this.#run(threads, address, { type: 'upload', upload });
    if (replayed === undefined) throw new Error('The pool gave no round.');
    return replayed;
  }

  #run(threads: Threads, address: string, task: Task, signal?: AbortSignal): Promise<Done> {
    const start = async (): Promise<Done> => {
      // A destroyed Piscina would start a thread again.
      if (this.#isClosed) throw new Error('The pool is closed.');
      return threads.piscina.run(task, {
        transferList: task.type === 'layout' ? [task.progress] : [],
        // Aborting costs a thread, which is more than finishing a small board does.
        signal: threads === this.#slow ? signal : undefined,
      });
    };
    return threads.queue.run(address, start, signal);
  }

  #threadsFor(grid: Grid): Threads {
    return cellCount(grid) <= MOST_QUICK_CELLS ? this.#quick : this.#slow;
  }
}
