// Time, load, chance and compression, as Node provides them.
import { getRandomValues } from 'node:crypto';
import { performance } from 'node:perf_hooks';
import { constants, deflateRawSync } from 'node:zlib';
import { layMines, randomFrom, type Random } from '@sappers/model';
import type { BoardMaker, Clock, Compress } from '@sappers/room';

const now = (): number => Math.floor(performance.timeOrigin + performance.now());

export const systemClock: Clock = {
  now,
  date: () => Date.now(),
  at(time, callback) {
    const timer = setTimeout(callback, Math.max(time - now(), 0)).unref();
    return () => clearTimeout(timer);
  },
};

const LOAD_SAMPLE_MS = 250;

/** Gives a function that says what share of its time the event loop has lately worked. */
export function watchLoopLoad(): () => number {
  let [sample, sampledAt, load] = [performance.eventLoopUtilization(), now(), 0];
  return () => {
    if (now() - sampledAt < LOAD_SAMPLE_MS) return load;
    load = performance.eventLoopUtilization(sample).utilization;
    [sample, sampledAt] = [performance.eventLoopUtilization(), now()];
    return load;
  };
}

export const systemRandom: Random = randomFrom(getRandomValues);

export const layAround: BoardMaker['layAround'] = (size, first) =>
  layMines(size, systemRandom, first);

/** Cells repeat in runs or not at all, so no time is spent looking for longer matches. */
export const compress: Compress = (bytes) =>
  deflateRawSync(bytes, { strategy: constants.Z_RLE }).toString('base64');
