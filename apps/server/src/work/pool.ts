import { availableParallelism } from 'node:os';
import { MessageChannel } from 'node:worker_threads';
import {
  cellCount,
  layMines,
  type BoardSize,
  type Cell,
  type Layout,
  type Minefield,
  type Settings,
} from '@sappers/model';
import { Piscina } from 'piscina';
import { builtFile } from '../built.ts';
import { systemRandom } from '../ids.ts';
import { packedLayoutSchema, unpackLayout } from '../rooms/pack.ts';
import type { LayoutJob, Layouts } from '../rooms/services.ts';
import type { LayoutTask } from './pool-worker.ts';

/** Larger boards have threads of their own, so that an ordinary one never waits behind them. */
const MOST_QUICK_CELLS = 2500;
const IDLE_MS = 60_000;
/** Linux only: the event loop comes first. */
const NICENESS = process.platform === 'linux' ? 10 : 0;

function threads(maxQueue: number): Piscina {
  return new Piscina({
    filename: builtFile('pool-worker.js').href,
    minThreads: 0,
    maxThreads: Math.max(Math.floor(availableParallelism() / 2), 1),
    idleTimeout: IDLE_MS,
    maxQueue,
    niceIncrement: NICENESS,
    execArgv: [],
  });
}

/** Runs slow work off the event loop. A task is rejected if its queue is full. */
export class WorkerPool implements Layouts {
  readonly #quick = threads(1000);
  readonly #slow = threads(20);

  async prepare(settings: Settings, { onProgress, signal }: LayoutJob): Promise<Layout> {
    const isQuick = cellCount(settings) <= MOST_QUICK_CELLS;
    const { port1, port2 } = new MessageChannel();
    if (onProgress) port1.on('message', onProgress);
    const task: LayoutTask = { settings, progress: port2 };
    try {
      const packed: unknown = await (isQuick ? this.#quick : this.#slow).run(task, {
        name: 'prepareLayout',
        transferList: [port2],
        // Aborting costs a thread, which is more than finishing a small board does.
        signal: isQuick ? undefined : signal,
      });
      return unpackLayout(settings, packedLayoutSchema.parse(packed));
    } finally {
      port1.close();
    }
  }

  layAround(size: BoardSize, first: Cell): Minefield {
    return layMines(size, systemRandom, first);
  }

  async close(): Promise<void> {
    await Promise.all([this.#quick.destroy(), this.#slow.destroy()]);
  }
}
