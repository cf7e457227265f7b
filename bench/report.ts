import { parseArgs } from 'node:util';

export interface Target {
  readonly name: string;
  readonly value: number;
  readonly target: number;
  readonly met: boolean;
}

/**
 * `--quick` shortens a benchmark, and `--json` ends its output with its targets.
 * `bench`, `bench:daily` and `bench:disk` also take `--store`.
 * `bench`, `bench:isolation` and `bench:play` also take `--only`.
 */
export const flags = parseArgs({
  options: {
    quick: { type: 'boolean' },
    json: { type: 'boolean' },
    store: { type: 'string' },
    only: { type: 'string' },
  },
}).values;

export function atMost(name: string, value: number, target: number): Target {
  return { name, value: rounded(value), target, met: value <= target };
}

/** The value that this share of the samples, from 0 to 1, does not exceed. */
export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.max(Math.ceil(share * sorted.length) - 1, 0)] ?? NaN;
}

export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

export function report(targets: readonly Target[]): void {
  console.table(targets);
  if (flags.json) console.log(JSON.stringify({ targets }));
}
