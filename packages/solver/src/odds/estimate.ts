import type { Cell } from '@sappers/model';
import { ImpossiblePosition } from '../logic/impossible.ts';
import type { Knowledge } from '../logic/knowledge.ts';
import type { Proof } from '../logic/proof.ts';
import { LayoutCounts } from './layout-counts.ts';
import { isCertain, proofsOf, unproven, type GroupRisk, type Odds } from './odds.ts';
import { splitIntoParts } from './parts.ts';

/** What a piece may spend for each of its numbers, which keeps the whole linear in the board. */
const STEPS_PER_NUMBER = 60;
/** The sizes of piece to try in turn. A few numbers always fit. */
const PIECE_SIZES = [200, 24, 6, 1];
/** An estimated density of mines is kept at least this far from 0 and from 1. */
const LEAST_DENSITY = 0.001;

/**
 * Takes each part alone, as if the mines lay independently at the density of the undecided cells,
 * and cuts up a part that is too tangled. Leaving numbers out can lose a proof, never make one.
 */
export function estimatedOdds(knowledge: Knowledge, parts: Cell[][]): Odds {
  const { minesLeft, undecided } = knowledge;
  const density = clampDensity(minesLeft / undecided);
  const logOdds = Math.log(density / (1 - density));
  const risks = new Map<Cell, number>();
  const proofs: Proof[] = [];
  let fewestMines = 0;
  let fewestSafe = 0;

  for (const part of parts) {
    let mostNeeded = 0;
    let mostSpared = 0;
    for (const counts of countPieces(knowledge, part, 0)) {
      const groups = counts.risks(counts.logLayouts.map((_, extra) => extra * logOdds));
      const taken = mergeRisks(knowledge, counts, groups, risks);
      proofs.push(...proofsOf(taken, { kind: 'cases', numbers: counts.numbers }));
      const mostMines = counts.fewestMines + counts.logLayouts.length - 1;
      mostNeeded = Math.max(mostNeeded, counts.fewestMines);
      mostSpared = Math.max(mostSpared, counts.cellCount - mostMines);
    }
    fewestMines += mostNeeded;
    fewestSafe += mostSpared;
  }
  if (knowledge.knowsCount && (fewestMines > minesLeft || fewestSafe > undecided - minesLeft)) {
    throw new ImpossiblePosition(knowledge.size, null);
  }

  const groups = Array.from(risks, ([cell, risk]) => ({ cells: [cell], risk }));
  const spareMines = groups.reduce((left, { risk }) => left - risk, minesLeft);
  const spareCells = Math.max(undecided - risks.size, 1);
  const elsewhere = knowledge.knowsCount ? clampDensity(spareMines / spareCells) : density;
  return { groups, elsewhere: unproven(elsewhere), proofs, exact: false };
}

function clampDensity(density: number): number {
  return Math.min(Math.max(density || 0, LEAST_DENSITY), 1 - LEAST_DENSITY);
}

function* countPieces(knowledge: Knowledge, part: Cell[], level: number): Generator<LayoutCounts> {
  const largest = PIECE_SIZES[level] ?? 1;
  const pieces = part.length <= largest ? [part] : splitIntoParts(knowledge, part, largest);
  for (const piece of pieces) {
    const counts = LayoutCounts.of(knowledge, piece, { left: piece.length * STEPS_PER_NUMBER });
    if (counts) yield counts;
    else yield* countPieces(knowledge, piece, level + 1);
  }
}

/** Where pieces share a cell, keeps the risk nearer to certainty. Returns the risks it kept. */
function mergeRisks(
  knowledge: Knowledge,
  counts: LayoutCounts,
  groups: readonly GroupRisk[],
  risks: Map<Cell, number>,
): GroupRisk[] {
  return groups.map(({ cells, risk }) => {
    const taken = cells.filter((cell) => {
      const known = risks.get(cell);
      if (known === undefined) return true;
      if (!isCertain(known)) return isCertain(risk) || Math.abs(risk - 0.5) > Math.abs(known - 0.5);
      if (risk === 1 - known && isCertain(risk)) {
        throw new ImpossiblePosition(knowledge.size, counts.numbers[0] ?? cell);
      }
      return false;
    });
    for (const cell of taken) risks.set(cell, risk);
    return { cells: taken, risk };
  });
}
