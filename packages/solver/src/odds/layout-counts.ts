import type { Cell } from '@sappers/model';
import type { Knowledge } from '../logic/knowledge.ts';
import { listCases, type Budget, type Cases } from './cases.ts';
import { unproven, type GroupRisk } from './odds.ts';

/** A part with more cells could have more layouts than a float can count. */
const MOST_CELLS = 900;
/** Small enough to change no result, yet a possible case never rounds away to nothing. */
const LEAST_WEIGHT = 1e-300;

const BINOMIALS = Array.from({ length: 9 }, (_, cells) => {
  const row = [1];
  for (let mines = 1; mines <= cells; mines++) {
    row.push(((row.at(-1) ?? 1) * (cells - mines + 1)) / mines);
  }
  return row;
});

/** The layouts of one part, counted by how many mines they use. */
export class LayoutCounts {
  readonly numbers: readonly Cell[];
  readonly cellCount: number;
  readonly fewestMines: number;
  /** The logarithm of the number of layouts for each mine count, from `fewestMines` up. */
  readonly logLayouts: number[] = [];
  readonly #cases: Cases;
  /** For each state and mine count, the ways to get there. */
  readonly #ways: number[];

  /** Null if the part is beyond the budget. */
  static of(knowledge: Knowledge, part: readonly Cell[], budget: Budget): LayoutCounts | null {
    if (part.length > MOST_CELLS) return null;
    const cases = listCases(knowledge, part, budget);
    if (!cases) return null;
    const cellCount = cases.layers.reduce((sum, { group }) => sum + group.cells.length, 0);
    return cellCount > MOST_CELLS ? null : new LayoutCounts(part, cases, cellCount);
  }

  private constructor(numbers: readonly Cell[], cases: Cases, cellCount: number) {
    const { first, last, layers, tableSize } = cases;
    const ways = new Array<number>(tableSize).fill(0);
    ways[first.origin] = 1;
    for (const { group, choices } of layers) {
      for (const { from, to, mines } of choices) {
        const arrangements = BINOMIALS[group.cells.length]?.[mines] ?? 0;
        for (let used = from.fewest; used <= from.most; used++) {
          const target = to.origin + used + mines;
          ways[target] = (ways[target] ?? 0) + (ways[from.origin + used] ?? 0) * arrangements;
        }
      }
    }
    for (let used = last.fewest; used <= last.most; used++) {
      this.logLayouts.push(Math.log(ways[last.origin + used] ?? 0));
    }
    this.numbers = numbers;
    this.cellCount = cellCount;
    this.fewestMines = last.fewest;
    this.#cases = cases;
    this.#ways = ways;
  }

  /** The risks, given how much a layout with each mine count weighs. By default, all the same. */
  risks(logWeights: readonly number[] = this.logLayouts.map(() => 0)): GroupRisk[] {
    const { last, layers, tableSize } = this.#cases;
    const onward = new Array<number>(tableSize).fill(0);
    const heaviest = Math.max(...logWeights);
    logWeights.forEach((logWeight, extra) => {
      if (logWeight === -Infinity) return;
      const weight = Math.max(Math.exp(logWeight - heaviest), LEAST_WEIGHT);
      onward[last.origin + last.fewest + extra] = weight;
    });

    return layers.toReversed().map(({ group: { cells }, choices }) => {
      let mined = 0;
      let safe = 0;
      for (const { from, to, mines } of choices) {
        const arrangements = BINOMIALS[cells.length]?.[mines] ?? 0;
        let through = 0;
        for (let used = from.fewest; used <= from.most; used++) {
          const source = from.origin + used;
          const weight = (onward[to.origin + used + mines] ?? 0) * arrangements;
          onward[source] = (onward[source] ?? 0) + weight;
          through += (this.#ways[source] ?? 0) * weight;
        }
        mined += through * mines;
        safe += through * (cells.length - mines);
      }
      const risk = mined / (mined + safe);
      return { cells, risk: mined === 0 || safe === 0 ? risk : unproven(risk) };
    });
  }
}
