import { PACE_STEPS, type Ghost } from '@sappers/protocol';

/** How much of the board a ghost has cleared at this time on the clock, from 0 to 1. */
export function ghostShareAt({ pace }: Pick<Ghost, 'pace'>, elapsedMs: number): number {
  const done = pace.findLastIndex((time) => time <= elapsedMs) + 1;
  const [from = 0, to] = [pace[done - 1], pace[done]];
  // Between two recorded steps it moves evenly.
  const part = to === undefined ? 0 : (elapsedMs - from) / (to - from);
  return (done + part) / PACE_STEPS;
}
