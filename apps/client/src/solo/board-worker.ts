import { randomFrom, type Settings } from '@sappers/model';
import { packLayout } from '@sappers/room';
import { generateNoGuess } from '@sappers/solver';
import { compress } from './packing.ts';

const PROGRESS_INTERVAL_MS = 200;
const random = randomFrom((words) => crypto.getRandomValues(words));

/** It answers with shares of the work that is done, and at last with the layout. */
self.addEventListener('message', ({ data: settings, ports: [port] }: MessageEvent<Settings>) => {
  let toldAt = performance.now();
  const onProgress = (share: number): void => {
    if (performance.now() - toldAt < PROGRESS_INTERVAL_MS) return;
    toldAt = performance.now();
    port?.postMessage(share);
  };
  const layout = generateNoGuess(settings, { hard: settings.hard, random, onProgress });
  port?.postMessage(packLayout(layout, compress));
});
