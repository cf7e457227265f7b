import { availableParallelism } from 'node:os';
import { MessageChannel } from 'node:worker_threads';
import { cellCount, type Grid, type Settings } from '@sappers/model';
import type { BoardJob, BoardMaker, PackedLayout, RoomPlan } from '@sappers/room';
import type { Plan, Question } from '@sappers/solver';
import { Piscina } from 'piscina';
import { builtFile } from '../built.ts';
import { planKnownBoard, type KnownBoard } from '../rooms/known-board.ts';
import { isLarge } from '../rooms/size.ts';
import { layAround } from '../system.ts';
import type { Done, Task } from './pool-worker.ts';
import { NICENESS } from './priority.ts';

/** Larger boards have threads of their own, so that an ordinary one never waits behind them. */
const MOST_QUICK_CELLS = 2500;
const IDLE_MS = 60_000;

function threads(maxQueue: number): Piscina<Task, Done> {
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
export class WorkerPool implements BoardMaker {
  readonly layAround = layAround;
  readonly #quick = threads(1000);
  readonly #slow = threads(20);

  async prepare(settings: Settings, { onProgress, signal }: BoardJob): Promise<PackedLayout> {
    const pool = this.#poolFor(settings);
    const { port1, port2 } = new MessageChannel();
    if (onProgress) port1.on('message', onProgress);
    try {
      const { layout } = await pool.run(
        { type: 'layout', settings, progress: port2 },
        // Aborting costs a thread, which is more than finishing a small board does.
        { transferList: [port2], signal: pool === this.#slow ? signal : undefined },
      );
      if (!layout) throw new Error('The pool gave no layout.');
      return layout;
    } finally {
      port1.close();
    }
  }

  async think(question: Question): Promise<Plan | null> {
    const { plan } = await this.#poolFor(question.board).run({ type: 'think', question });
    return plan ?? null;
  }

  async planKnownBoard(board: KnownBoard): Promise<RoomPlan | string> {
    const { rows } = board.layout;
    if (!isLarge(rows.length * (rows[0]?.length ?? 0))) return planKnownBoard(board);
    const { known } = await this.#slow.run({ type: 'known', board });
    if (known === undefined) throw new Error('The pool gave no plan.');
    return known;
  }

  async close(): Promise<void> {
    await Promise.all([this.#quick.destroy(), this.#slow.destroy()]);
  }

  #poolFor(grid: Grid): Piscina<Task, Done> {
    return cellCount(grid) <= MOST_QUICK_CELLS ? this.#quick : this.#slow;
  }
}
