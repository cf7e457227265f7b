import { setTimeout as delay } from 'node:timers/promises';
import type { RoomRound } from './room-round.ts';
import type { RoomState } from './room-state.ts';

/** The pool's queue is bounded. A room that finds it full asks again. */
const RETRY_MS = 500;

/** Fetches a layout whenever the room's round is waiting for one. */
export class Preparation {
  #job: { round: RoomRound; abort: AbortController } | null = null;
  /** One job at a time, so that a host who keeps restarting can't fill the pool's queue. */
  #fetching = Promise.resolve();

  /** `change` runs a step that changes the room. */
  constructor(
    private readonly room: RoomState,
    private readonly change: (step: () => void) => void,
  ) {}

  /** Call after any change. */
  follow(): void {
    const round = this.room.rounds.current;
    const wanted = round.phase === 'preparing' ? round : undefined;
    if (this.#job?.round === wanted) return;
    this.stop();
    if (!wanted) return;
    this.#job = { round, abort: new AbortController() };
    const { signal } = this.#job.abort;
    this.#fetching = this.#fetching.then(() => this.#fetch(round, signal));
  }

  stop(): void {
    this.#job?.abort.abort();
    this.#job = null;
  }

  async #fetch(round: RoomRound, signal: AbortSignal): Promise<void> {
    const { layouts, log } = this.room.services;
    const ifWanted = (step: () => void): void => {
      if (!signal.aborted) this.change(step);
    };
    const onProgress = (share: number): void =>
      ifWanted(() => {
        round.prepared = share;
        round.changes.push({ type: 'status' });
      });
    const isWanted = (): boolean => !signal.aborted;

    while (isWanted()) {
      try {
        const layout = await layouts.prepare(round.game.settings, { onProgress, signal });
        ifWanted(() => this.room.rounds.deliver(layout));
        return;
      } catch (error) {
        if (!isWanted()) return;
        log.warn({ room: this.room.id, err: error }, 'no board yet');
        await delay(RETRY_MS, null, { ref: false });
      }
    }
  }
}
