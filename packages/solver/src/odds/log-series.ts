// Counts of layouts run far past what a float holds, so a series keeps their logarithms.
// -Infinity, for none, stays exact, and proofs rest on that alone.

type Series = readonly number[];

/** Entry `n` sums `a[i] × b[n - i]`. */
export function convolve(a: Series, b: Series): number[] {
  const sums = new Array<number>(a.length + b.length - 1).fill(-Infinity);
  a.forEach((first, i) => {
    b.forEach((second, j) => {
      sums[i + j] = logAdd(sums[i + j] ?? -Infinity, first + second);
    });
  });
  return sums;
}

/** Entry `n` sums `short[i] × long[n + i]`, for as long as `short` fits inside `long`. */
export function correlate(short: Series, long: Series): number[] {
  const sums: number[] = [];
  for (let n = 0; n + short.length <= long.length; n++) {
    sums.push(short.reduce((sum, term, i) => logAdd(sum, term + (long[n + i] ?? 0)), -Infinity));
  }
  return sums;
}

/** The ways to put `mines`, then one fewer, and so on, into `cells`, up to a common factor. */
export function logBinomials(cells: number, mines: number, length: number): number[] {
  const series = new Array<number>(length).fill(-Infinity);
  let logWays = 0;
  for (let placed = Math.min(mines, cells); placed >= 0 && mines - placed < length; placed--) {
    series[mines - placed] = logWays;
    logWays += Math.log(placed / (cells - placed + 1));
  }
  return series;
}

function logAdd(a: number, b: number): number {
  if (a === -Infinity) return b;
  if (b === -Infinity) return a;
  return Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));
}
