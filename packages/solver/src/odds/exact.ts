import type { Cell } from '@sappers/model';
import { ImpossiblePosition } from '../logic/impossible.ts';
import type { Knowledge } from '../logic/knowledge.ts';
import type { Proof } from '../logic/proof.ts';
import type { Budget } from './cases.ts';
import { LayoutCounts } from './layout-counts.ts';
import { convolve, correlate, logBinomials } from './log-series.ts';
import {
  cellsElsewhere,
  isCertain,
  proofsOf,
  unproven,
  type GroupRisk,
  type Odds,
} from './odds.ts';

/** Joining the parts is quadratic in the range of their mine counts. Each step costs this much. */
const JOIN_STEP = 1 / 8;

/** Counts every layout that fits the numbers and the mine count. Null if the budget is short. */
export function exactOdds(knowledge: Knowledge, parts: Cell[][], budget: Budget): Odds | null {
  const allCounts: LayoutCounts[] = [];
  let range = 1;
  for (const part of parts) {
    const counts = LayoutCounts.of(knowledge, part, budget);
    if (!counts) return null;
    allCounts.push(counts);
    range += counts.logLayouts.length - 1;
    budget.left -= range * counts.logLayouts.length * JOIN_STEP;
  }
  return budget.left < 0 ? null : join(knowledge, allCounts);
}

/** Series here are indexed by the mines that parts use beyond the fewest that they can. */
function join(knowledge: Knowledge, allCounts: readonly LayoutCounts[]): Odds {
  let spareCells = knowledge.undecided;
  let spareMines = knowledge.minesLeft;
  let total = [0];
  const steps = allCounts.map((counts) => {
    const before = total;
    total = convolve(before, counts.logLayouts);
    spareCells -= counts.cellCount;
    spareMines -= counts.fewestMines;
    return { counts, before };
  });

  let after = logBinomials(spareCells, spareMines, total.length);
  const logWeights = total.map((layouts, extra) => layouts + (after[extra] ?? -Infinity));
  if (Math.max(...logWeights) === -Infinity) throw new ImpossiblePosition(knowledge.size, null);

  const groups: GroupRisk[] = [];
  const proofs: Proof[] = [];
  const countProofs: Proof[] = [];
  const withCount = { kind: 'cases-and-count', numbers: knowledge.frontier() } as const;
  for (const { counts, before } of steps.toReversed()) {
    const risks = counts.risks(correlate(before, after));
    after = correlate(counts.logLayouts, after);
    groups.push(...risks);
    if (!risks.some(({ risk }) => isCertain(risk))) continue;
    const alone = counts.risks();
    proofs.push(...proofsOf(alone, { kind: 'cases', numbers: counts.numbers }));
    const onlyWithCount = risks.filter((_, index) => !isCertain(alone[index]?.risk ?? 0));
    countProofs.push(...proofsOf(onlyWithCount, withCount));
  }

  const elsewhere = riskElsewhere(logWeights, spareCells, spareMines);
  const rest = spareCells > 0 && isCertain(elsewhere) ? cellsElsewhere(knowledge, groups) : [];
  const restProofs = proofsOf([{ cells: rest, risk: elsewhere }], withCount);
  return { groups, elsewhere, proofs: proofs.concat(countProofs, restProofs), exact: true };
}

function riskElsewhere(logWeights: readonly number[], cells: number, spareMines: number): number {
  const heaviest = Math.max(...logWeights);
  let cases = 0;
  let weight = 0;
  let mines = 0;
  logWeights.forEach((logWeight, extra) => {
    if (logWeight === -Infinity) return;
    const share = Math.exp(logWeight - heaviest);
    cases++;
    weight += share;
    mines += share * (spareMines - extra);
  });
  const risk = mines / weight / Math.max(cells, 1);
  return cases === 1 ? risk : unproven(risk);
}
