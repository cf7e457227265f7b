import type { FormerRecord } from '../stored.ts';

const MOST_KEPT = 256;

/** Removed players are kept longest, so that the host can undo it; then those who have points. */
const worthOf = ({ cause, points }: FormerRecord): number =>
  cause === 'removed' ? Infinity : points;

/** The list with one more at its end. If that is too many, the least worth keeping goes. */
export function withFormer(list: readonly FormerRecord[], latest: FormerRecord): FormerRecord[] {
  if (list.length < MOST_KEPT) return [...list, latest];
  const least = list.reduce((a, b) => (worthOf(b) < worthOf(a) ? b : a));
  return [...list.filter((record) => record !== least), latest];
}
