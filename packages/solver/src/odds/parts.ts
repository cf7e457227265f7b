import type { Cell } from '@sappers/model';
import type { Knowledge } from '../logic/knowledge.ts';

/** Undecided cells that touch the same numbers, and so have the same odds. */
export interface Group {
  readonly cells: Cell[];
  readonly numbers: readonly Cell[];
}

/**
 * Splits numbers into parts that share no undecided cell, each listed outwards from its first.
 * With `largest`, a longer part is cut into pieces, which do share cells.
 */
export function splitIntoParts(
  knowledge: Knowledge,
  numbers: readonly Cell[],
  largest = Infinity,
): Cell[][] {
  const waiting = new Set(numbers);
  const parts: Cell[][] = [];
  for (const first of numbers) {
    if (!waiting.delete(first)) continue;
    const part = [first];
    for (const number of part) {
      if (part.length >= largest) break;
      for (const cell of knowledge.undecidedNeighbours(number)) {
        for (const other of knowledge.neighbours(cell)) {
          if (knowledge.isNumber(other) && waiting.delete(other)) part.push(other);
        }
      }
    }
    parts.push(part);
  }
  return parts;
}

/**
 * The groups around a part's numbers, in an order that leaves few numbers half done at any time:
 * it starts at the far end, and always finishes the begun number that has the least left.
 */
export function orderGroups(knowledge: Knowledge, part: readonly Cell[]): Group[] {
  const unplaced = groupsByNumber(knowledge, part);
  const ordered: Group[] = [];
  const begun = new Set<Cell>();
  const leftOf = (number: Cell): number => unplaced.get(number)?.size ?? 0;
  for (const first of part.toReversed()) {
    begun.add(first);
    while (begun.size > 0) {
      let next = first;
      let least = Infinity;
      for (const number of begun) {
        if (leftOf(number) >= least) continue;
        next = number;
        least = leftOf(number);
      }
      for (const group of unplaced.get(next) ?? []) {
        ordered.push(group);
        for (const number of group.numbers) {
          unplaced.get(number)?.delete(group);
          begun.add(number);
        }
      }
      begun.delete(next);
    }
  }
  return ordered;
}

function groupsByNumber(knowledge: Knowledge, part: readonly Cell[]): Map<Cell, Set<Group>> {
  const numbersByCell = new Map<Cell, Cell[]>();
  const groups = new Map<Cell, Set<Group>>();
  for (const number of part) {
    groups.set(number, new Set());
    for (const cell of knowledge.undecidedNeighbours(number)) {
      const numbers = numbersByCell.get(cell);
      if (numbers) numbers.push(number);
      else numbersByCell.set(cell, [number]);
    }
  }
  for (const [cell, numbers] of numbersByCell) {
    const twin = findGroup(groups.get(numbers[0] ?? cell) ?? [], numbers);
    if (twin) {
      twin.cells.push(cell);
    } else {
      const group = { cells: [cell], numbers };
      for (const number of numbers) groups.get(number)?.add(group);
    }
  }
  return groups;
}

function findGroup(groups: Iterable<Group>, numbers: readonly Cell[]): Group | null {
  for (const group of groups) {
    if (group.numbers.length !== numbers.length) continue;
    if (group.numbers.every((number, index) => number === numbers[index])) return group;
  }
  return null;
}
