import { cellCount, type Cell } from '@sappers/model';
import { ImpossiblePosition } from './impossible.ts';
import type { Knowledge } from './knowledge.ts';
import type { Conclude, Reason } from './proof.ts';
import { shifted, sizeOf, withoutFirst, type Ring } from './ring.ts';

/** Two numbers this far apart can still share a neighbour. */
const PAIR_REACH = 2;

/** Draws every conclusion that one number, two numbers or the mine count allow, the easiest first. */
export function applyRules(knowledge: Knowledge, conclude: Conclude): void {
  applyNumberRule(knowledge, conclude);
  while (knowledge.unpaired.size > 0) {
    tryPairs(knowledge, knowledge.unpaired.take(), conclude);
    applyNumberRule(knowledge, conclude);
  }
  if (knowledge.knowsCount) tryCount(knowledge, conclude);
}

/** Draws the conclusions that take only one number at a time. */
function applyNumberRule(knowledge: Knowledge, conclude: Conclude): void {
  while (knowledge.unchecked.size > 0) {
    const number = knowledge.unchecked.take();
    const ring = knowledge.undecidedRing(number);
    const need = knowledge.need(number);
    const room = sizeOf(ring);
    if (need < 0 || need > room) throw new ImpossiblePosition(knowledge.size, number);
    if (room === 0) continue;
    if (need === 0 || need === room) {
      const reason: Reason = { kind: 'number', numbers: [number] };
      concludeAll(knowledge, number, ring, need > 0, reason, conclude);
    } else {
      knowledge.unpaired.add(number);
    }
  }
}

function tryPairs(knowledge: Knowledge, number: Cell, conclude: Conclude): void {
  const ring = knowledge.undecidedRing(number);
  if (ring === 0) return;
  const cells = cellCount(knowledge.size);
  for (let dy = -PAIR_REACH; dy <= PAIR_REACH; dy++) {
    for (let dx = -PAIR_REACH; dx <= PAIR_REACH; dx++) {
      // An index past the side wraps into another row. That is harmless: the rings won't overlap.
      const other = number + dy * knowledge.size.width + dx;
      if (other < 0 || other >= cells || other === number || !knowledge.isNumber(other)) continue;
      const otherRing = knowledge.undecidedRing(other);
      const onlyHere = ring & ~shifted(otherRing, dx, dy);
      const onlyThere = otherRing & ~shifted(ring, -dx, -dy);
      if (onlyHere === ring) continue;
      if (
        tryPair(knowledge, number, onlyHere, other, onlyThere, conclude) ||
        tryPair(knowledge, other, onlyThere, number, onlyHere, conclude)
      ) {
        knowledge.unchecked.add(number);
        return;
      }
    }
  }
  knowledge.stuck.add(number);
}

/** Applies the pair rule: `high` needs as many more mines than `low` as it has cells of its own. */
function tryPair(
  knowledge: Knowledge,
  high: Cell,
  onlyHigh: Ring,
  low: Cell,
  onlyLow: Ring,
  conclude: Conclude,
): boolean {
  const spare = sizeOf(onlyHigh) - (knowledge.need(high) - knowledge.need(low));
  if (spare < 0) throw new ImpossiblePosition(knowledge.size, high);
  if (spare > 0 || (onlyHigh | onlyLow) === 0) return false;
  const reason: Reason = { kind: 'pair', numbers: [high, low] };
  concludeAll(knowledge, high, onlyHigh, true, reason, conclude);
  concludeAll(knowledge, low, onlyLow, false, reason, conclude);
  return true;
}

function tryCount(knowledge: Knowledge, conclude: Conclude): void {
  const { minesLeft, undecided, size } = knowledge;
  if (minesLeft > 0 && minesLeft < undecided) return;
  // A number that is still open has both a mine and a safe cell beside it.
  if (minesLeft < 0 || minesLeft > undecided || knowledge.frontier().length > 0) {
    throw new ImpossiblePosition(size, null);
  }
  const reason: Reason = { kind: 'count', numbers: [] };
  for (let cell = 0; knowledge.undecided > 0; cell++) {
    if (knowledge.isUndecided(cell)) conclude(cell, minesLeft > 0, reason);
  }
}

function concludeAll(
  knowledge: Knowledge,
  number: Cell,
  ring: Ring,
  areMines: boolean,
  reason: Reason,
  conclude: Conclude,
): void {
  for (let rest = ring; rest !== 0; rest = withoutFirst(rest)) {
    conclude(knowledge.firstIn(number, rest), areMines, reason);
  }
}
