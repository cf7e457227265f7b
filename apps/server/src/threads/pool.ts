import { availableParallelism } from 'node:os';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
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
import type { Results, Task } from './pool-worker.ts';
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
  readonly piscina: Piscina<Task, Partial<Results>>;
  /** It lets an address give Piscina one task for each thread, so addresses take turns there. */
  readonly queue: KeyedQueue;
}

function threads(mostWaiting: number): Threads {
  const piscina = new Piscina<Task, Partial<Results>>({
    filename: builtFile('pool-worker.js').href,
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: IDLE_MS,
    niceIncrement: NICENESS,
    // Piscina then loads the file with `import`. Node 20 aborts the whole process if a thread is
    // ended while it is in `require` of an ES module.
    execArgv: ['--no-experimental-require-module'],
  });
  return { piscina, queue: new KeyedQueue(Infinity, { atOnce: THREADS, mostWaiting }) };
}

const portsIn = (task: Task): MessagePort[] => (task.type === 'layout' ? [task.progress] : []);

/** Runs slow work off the event loop. A task is rejected if its address has too many waiting. */
export class WorkerPool {
  readonly #quick = threads(1000);
  readonly #slow = threads(20);
  #isClosed = false;

  /** Each task waits for a turn of the address that `addressOf` gives at that moment. */
  workFor(addressOf: () => string): Work {
    return {
      boards: { layAround, prepare: (settings, job) => this.#prepare(addressOf(), settings, job) },
      think: (question) =>
        this.#run(this.#threadsFor(question.board), addressOf(), { type: 'think', question }),
      planKnownBoard: async (board) => {
        const { rows } = board.layout;
        if (!isLarge(rows.length * (rows[0]?.length ?? 0))) return planKnownBoard(board);
        return this.#run(this.#slow, addressOf(), { type: 'known', board });
      },
      replayUpload: (upload) => {
        const isLong = upload.actions.bytes > MOST_QUICK_BYTES;
        const threads = isLong ? this.#slow : this.#threadsFor(upload.settings);
        return this.#run(threads, addressOf(), { type: 'upload', upload });
      },
      pacesOf: (round) =>
        this.#run(this.#threadsFor(round.head.settings), addressOf(), { type: 'paces', round }),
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
      return await this.#run(this.#threadsFor(settings), address, task, job.signal);
    } finally {
      port1.close();
    }
  }

  async #run<Type extends Task['type']>(
    threads: Threads,
    address: string,
    task: Task & { readonly type: Type },
    signal?: AbortSignal,
  ): Promise<Results[Type]> {
    const start = async (): Promise<Partial<Results>> => {
      // A destroyed Piscina would start a thread again.
      if (this.#isClosed) throw new Error('The pool is closed.');
      return threads.piscina.run(task, {
        transferList: portsIn(task),
        // Aborting costs a thread, which is more than finishing a small board does.
        signal: threads === this.#slow ? signal : undefined,
      });
    };
    const results = await threads.queue.run(address, start, signal);
    const result: Results[Type] | undefined = results[task.type];
    if (result === undefined) throw new Error(`The pool gave no result for ${task.type}.`);
    return result;
  }

  #threadsFor(grid: Grid): Threads {
    return cellCount(grid) <= MOST_QUICK_CELLS ? this.#quick : this.#slow;
  }
}
