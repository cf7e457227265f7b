import type { Cell } from '@sappers/model';
import { ImpossiblePosition } from '../logic/impossible.ts';
import type { Knowledge } from '../logic/knowledge.ts';
import { sizeOf } from '../logic/ring.ts';
import { orderGroups, type Group } from './parts.ts';

/** The steps of work that may still be spent. */
export interface Budget {
  left: number;
}

/** One way to fill a group: this many mines lead from one state to another. */
interface Choice {
  readonly from: State;
  readonly to: State;
  readonly mines: number;
}

/** All the ways to fill the groups so far that leave the same needs. */
interface State {
  /** The range of the mines that they use. */
  fewest: number;
  most: number;
  /** Where a table keeps this state's entry for no mines; the others follow. */
  origin: number;
}

/** Every way to satisfy a part's numbers, as the paths from `first` to `last`. */
export interface Cases {
  readonly layers: readonly { readonly group: Group; readonly choices: readonly Choice[] }[];
  readonly first: State;
  readonly last: State;
  /** The entries in a table of all states by mine count. */
  readonly tableSize: number;
}

/** A state's key has an octal digit for each half-done number: the mines that it has so far. */
const DIGIT_PLACES = Array.from({ length: 17 }, (_, digit) => 8 ** digit).reverse();
/** A step through a table costs about this share of making a choice. */
const TABLE_STEP = 1 / 16;

interface Tally {
  readonly place: number;
  readonly need: number;
  /** The number's cells in groups that are still to come. */
  room: number;
}

/**
 * Goes through a part group by group, merging the cases that agree on what is still needed. The
 * work thus grows with the part's width, and only linearly with its length.
 * Null if the budget runs out.
 */
export function listCases(
  knowledge: Knowledge,
  part: readonly Cell[],
  budget: Budget,
): Cases | null {
  const freePlaces = [...DIGIT_PLACES];
  const halfDone = new Map<Cell, Tally>();
  const first: State = { fewest: 0, most: 0, origin: 0 };
  const layers = [];
  let states = new Map([[0, first]]);
  let tableSize = 1;

  for (const group of orderGroups(knowledge, part)) {
    const tallies: Tally[] = [];
    for (const number of group.numbers) {
      const tally = halfDone.get(number) ?? beginTally(knowledge, number, freePlaces);
      if (!tally) return null;
      halfDone.set(number, tally);
      tally.room -= group.cells.length;
      tallies.push(tally);
    }
    const choices: Choice[] = [];
    states = advance(states, group.cells.length, tallies, choices);
    if (states.size === 0) throw new ImpossiblePosition(knowledge.size, group.numbers[0] ?? null);
    layers.push({ group, choices });
    for (const { room, place } of tallies) if (room === 0) freePlaces.push(place);

    const sizeBefore = tableSize;
    for (const state of states.values()) {
      state.origin = tableSize - state.fewest;
      tableSize += state.most - state.fewest + 1;
    }
    budget.left -= choices.length + (tableSize - sizeBefore) * TABLE_STEP;
    if (budget.left < 0) return null;
  }
  return { layers, first, last: states.get(0) ?? first, tableSize };
}

function beginTally(knowledge: Knowledge, number: Cell, freePlaces: number[]): Tally | null {
  const place = freePlaces.pop();
  if (place === undefined) return null;
  return { place, need: knowledge.need(number), room: sizeOf(knowledge.undecidedRing(number)) };
}

/** The states after one more group. The ways there are added to `choices`. */
function advance(
  states: Map<number, State>,
  cells: number,
  tallies: readonly Tally[],
  choices: Choice[],
): Map<number, State> {
  let perMine = 0;
  let finished = 0;
  for (const { place, need, room } of tallies) {
    perMine += place;
    if (room === 0) finished += place * need;
  }

  const next = new Map<number, State>();
  for (const [key, from] of states) {
    let fewest = 0;
    let most = cells;
    for (const { place, need, room } of tallies) {
      const missing = need - ((key / place) & 7);
      fewest = Math.max(fewest, missing - room);
      most = Math.min(most, missing);
    }
    for (let mines = fewest; mines <= most; mines++) {
      const nextKey = key - finished + mines * perMine;
      let to = next.get(nextKey);
      if (!to) {
        to = { fewest: from.fewest + mines, most: 0, origin: 0 };
        next.set(nextKey, to);
      }
      to.fewest = Math.min(to.fewest, from.fewest + mines);
      to.most = Math.max(to.most, from.most + mines);
      choices.push({ from, to, mines });
    }
  }
  return next;
}
