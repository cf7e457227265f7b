// Apart from the schemas, which a room's first script does without.
import type { Origin } from './snapshot.ts';

/** Whether a round is one player's only try, at a challenge or at the daily board. */
export const isTry = (origin: Origin): origin is Extract<Origin, { kind: 'daily' | 'challenge' }> =>
  origin.kind === 'daily' || origin.kind === 'challenge';
