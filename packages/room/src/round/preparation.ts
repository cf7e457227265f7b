import type { Round } from '@sappers/model';
import type { RoomServices } from '../services.ts';
import type { RoundLifecycle } from './lifecycle.ts';

/** The board maker's queue is bounded. A room that finds it full asks again. */
const RETRY_MS = 500;

/** Fetches a layout whenever the room's round is waiting for one. */
export class Preparation {
  #job: { round: Round; abort: AbortController } | null = null;
  /** One job at a time, so that a host who keeps restarting can't fill that queue. */
  #fetching = Promise.resolve();

  /** `change` runs a step that changes the room. */
  constructor(
    private readonly roomId: string,
    private readonly lifecycle: RoundLifecycle,
    private readonly services: RoomServices,
    private readonly change: (step: () => void) => void,
  ) {}

  /** Starts or cancels a job to suit the round. Call it after any change. */
  update(): void {
    const round = this.lifecycle.phase === 'preparing' ? this.lifecycle.round : undefined;
    if (this.#job?.round === round) return;
    this.stop();
    if (!round) return;
    this.#job = { round, abort: new AbortController() };
    const { signal } = this.#job.abort;
    this.#fetching = this.#fetching.then(() => this.#fetch(round, signal));
  }

  stop(): void {
    this.#job?.abort.abort();
    this.#job = null;
  }

  async #fetch({ settings }: Round, signal: AbortSignal): Promise<void> {
    const { boards, log, sleep } = this.services;
    const isWanted = (): boolean => !signal.aborted;
    const onProgress = (share: number): void => {
      if (isWanted()) this.change(() => this.lifecycle.reportProgress(share));
    };

    while (isWanted()) {
      try {
        const layout = await boards.prepare(settings, { onProgress, signal });
        if (isWanted()) this.change(() => this.lifecycle.beginWith(layout));
        return;
      } catch (error) {
        if (!isWanted()) return;
        log.warn({ room: this.roomId, err: error }, 'no board yet');
        await sleep(RETRY_MS);
      }
    }
  }
}
