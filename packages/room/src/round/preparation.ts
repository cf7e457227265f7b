import { cellCount, type Settings } from '@sappers/model';
import type { RoomServices } from '../services.ts';
import type { PackedLayout } from '../stored.ts';
import type { RoundLifecycle } from './lifecycle.ts';

/** The board maker's queue is bounded. A room that finds it full asks again. */
const RETRY_MS = 500;
/** A larger board costs too much to make on the chance that it will be wanted. */
const MOST_CELLS_IN_ADVANCE = 2500;

interface Job {
  readonly settings: Settings;
  readonly abort: AbortController;
  layout: PackedLayout | null;
}

/** Fetches the layout that the room's round is waiting for, and then one for the round after it. */
export class Preparation {
  #job: Job | null = null;
  /** One job at a time, so that a host who keeps restarting can't fill that queue. */
  #fetching = Promise.resolve();

  /** `change` runs a step that changes the room, and then calls `update`. */
  constructor(
    private readonly roomId: string,
    private readonly lifecycle: RoundLifecycle,
    private readonly services: RoomServices,
    private readonly change: (step: () => void) => void,
  ) {}

  /** Starts, cancels or uses a job to suit the round. Call it after any change. */
  update(): void {
    const { phase, round, needsLayout } = this.lifecycle;
    const { settings } = round;
    const isWaiting = phase === 'preparing';
    const mayKeep = isWaiting || (needsLayout && cellCount(settings) <= MOST_CELLS_IN_ADVANCE);
    if (this.#job && !(mayKeep && givesSameBoards(this.#job.settings, settings))) this.stop();

    const layout = this.#job?.layout;
    if (isWaiting && layout) {
      this.#job = null;
      this.lifecycle.beginWith(layout);
    } else if (!this.#job && mayKeep && (isWaiting || round.startedAt !== null)) {
      const job = { settings, abort: new AbortController(), layout: null };
      this.#job = job;
      this.#fetching = this.#fetching.then(() => this.#fetch(job));
    }
  }

  stop(): void {
    this.#job?.abort.abort();
    this.#job = null;
  }

  async #fetch(job: Job): Promise<void> {
    const { boards, log, sleep } = this.services;
    const { signal } = job.abort;
    const isWanted = (): boolean => !signal.aborted;
    const onProgress = (share: number): void => {
      if (isWanted() && this.lifecycle.phase === 'preparing')
        this.change(() => this.lifecycle.reportProgress(share));
    };

    while (isWanted()) {
      try {
        const layout = await boards.prepare(job.settings, { onProgress, signal });
        if (isWanted()) this.change(() => void (job.layout = layout));
        return;
      } catch (error) {
        if (!isWanted()) return;
        log.warn({ room: this.roomId, err: error }, 'no board yet');
        await sleep(RETRY_MS);
      }
    }
  }
}

const BOARD_SETTINGS = ['mode', 'width', 'height', 'mines', 'noGuess', 'hard'] as const;

function givesSameBoards(one: Settings, other: Settings): boolean {
  return one === other || BOARD_SETTINGS.every((name) => one[name] === other[name]);
}
