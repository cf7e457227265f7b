import type { Knowledge } from '../logic/knowledge.ts';
import type { Proof } from '../logic/proof.ts';
import type { GroupRisk } from './census.ts';

/** The chances of a mine where the rules have run out. */
export interface Odds {
  /** The undecided cells beside numbers. */
  readonly groups: readonly GroupRisk[];
  /** The risk of every other undecided cell. */
  readonly elsewhere: number;
  /** The cells whose risk is 0 or 1. */
  readonly proofs: readonly Proof[];
  readonly exact: boolean;
}

export const isCertain = (risk: number): boolean => risk === 0 || risk === 1;

export function proofsOf(groups: readonly GroupRisk[], reason: Proof['reason']): Proof[] {
  return groups
    .filter(({ risk }) => isCertain(risk))
    .flatMap(({ cells, risk }) => cells.map((cell) => ({ cell, isMine: risk === 1, reason })));
}

/** The undecided cells that no number touches. */
export function cellsElsewhere(knowledge: Knowledge, groups: readonly GroupRisk[]): number[] {
  const touched = new Set(groups.flatMap((group) => group.cells));
  const cells = [];
  for (let cell = 0; touched.size + cells.length < knowledge.undecided; cell++) {
    if (knowledge.isUndecided(cell) && !touched.has(cell)) cells.push(cell);
  }
  return cells;
}
