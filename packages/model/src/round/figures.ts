// What is worked out from a player's standing.
import type { Player } from './player.ts';
import type { Standing } from './result.ts';

export const clicksOf = ({ reveals, chords, marks }: Player['effort']): number =>
  reveals + chords + marks;

/** Solved 3BV per second, or null if no time passed. */
export function speedOf(standing: Standing): number | null {
  return standing.timeMs > 0 ? (standing.bbbv * 1000) / standing.timeMs : null;
}

/** Solved 3BV per click, or null if there was no click. */
export function efficiencyOf(standing: Standing): number | null {
  return clicksOf(standing) > 0 ? standing.bbbv / clicksOf(standing) : null;
}
