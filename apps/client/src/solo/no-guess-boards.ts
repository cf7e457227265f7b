import { presetOf, type Settings } from '@sappers/model';
import type { BoardJob, PackedLayout } from '@sappers/room';

/** Makes no-guess boards in a worker. For a preset it keeps one in hand, so a restart never waits. */
export class NoGuessBoards {
  #worker: Worker | null = null;
  #spare: { readonly key: string; readonly layout: Promise<PackedLayout> } | null = null;

  prepare(settings: Settings, job: BoardJob): Promise<PackedLayout> {
    const preset = presetOf(settings);
    if (!preset) return this.#make(settings, job);
    const key = `${preset} ${String(settings.hard)}`;
    const layout = this.#spare?.key === key ? this.#spare.layout : this.#make(settings);
    this.#spare = { key, layout: this.#make(settings) };
    // Its failure is for whoever takes it, who then asks again.
    this.#spare.layout.catch(() => undefined);
    return layout;
  }

  /** Gives up whatever is being made. */
  stop(): void {
    this.#worker?.terminate();
    this.#worker = this.#spare = null;
  }

  #make(settings: Settings, { onProgress, signal }: BoardJob = {}): Promise<PackedLayout> {
    this.#worker ??= new Worker(new URL('./board-worker.ts', import.meta.url), { type: 'module' });
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      const done = new AbortController();
      const fail = (): void => {
        done.abort();
        this.stop();
        reject(new Error('No board was made.'));
      };
      worker.addEventListener('error', fail, { signal: done.signal });
      signal?.addEventListener('abort', fail, { signal: done.signal });
      const { port1: answers, port2 } = new MessageChannel();
      answers.onmessage = ({ data }: MessageEvent<number | PackedLayout>) => {
        if (typeof data === 'number') {
          onProgress?.(data);
          return;
        }
        answers.close();
        done.abort();
        resolve(data);
      };
      worker.postMessage(settings, [port2]);
    });
  }
}
