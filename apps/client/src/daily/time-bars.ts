import type { Daily } from '@sappers/protocol';

type Times = NonNullable<Daily['times']>;

const BARS = 12;
/** Each is a multiple of the server's rounding, wherever a chart with such bars reaches. */
const WIDTHS_MS = [1000, 2000, 5000, 10_000, 20_000, 30_000, 60_000];
const WIDEST_MS = 90_000;
/** The slowest few share the last bar, or one forgotten tab would squeeze all others into the first. */
const SHARE_SPREAD_OUT = 0.95;

export interface TimeBar {
  readonly fromMs: number;
  readonly count: number;
  readonly isOwn: boolean;
}

export const countOf = (times: Times): number => times.reduce((sum, { count }) => sum + count, 0);

/** The time that this share of the tries, from 0 to 1, does not exceed. */
export function timeAtShare(times: Times, share: number): number {
  let left = countOf(times) * share;
  return times.find(({ count }) => (left -= count) <= 0)?.timeMs ?? 0;
}

/** A day's times in bars of one width, from zero. The last also holds all that are slower. */
export function timeBarsOf(times: Times, ownMs: number | null): TimeBar[] {
  const reach = timeAtShare(times, SHARE_SPREAD_OUT);
  const width = WIDTHS_MS.find((ms) => ms * (BARS - 1) > reach) ?? WIDEST_MS;
  const barOf = (timeMs: number): number => Math.min(Math.floor(timeMs / width), BARS - 1);
  return Array.from({ length: BARS }, (_, bar) => ({
    fromMs: bar * width,
    count: countOf(times.filter(({ timeMs }) => barOf(timeMs) === bar)),
    isOwn: ownMs !== null && barOf(ownMs) === bar,
  }));
}
