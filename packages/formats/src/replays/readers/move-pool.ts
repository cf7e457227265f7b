import type { Cell, Move } from '@sappers/model';

/** Lets repeated moves share one object, or a file of a million clicks would fill the memory. */
export class MovePool {
  /** The last move of each kind on each cell. */
  readonly #last = new Map<string, Map<Cell, Move>>();

  share(move: Move): Move {
    const kind = move.type === 'mark' ? move.mark : move.type;
    const byCell = this.#last.get(kind) ?? new Map<Cell, Move>();
    this.#last.set(kind, byCell);
    const last = byCell.get(move.cell);
    if (last && haveSameFlags(last, move)) return last;
    // A filtered array keeps spare room, and a copy doesn't.
    const kept =
      move.type === 'chord'
        ? { type: move.type, cell: move.cell, flags: move.flags.slice() }
        : move;
    byCell.set(move.cell, kept);
    return kept;
  }
}

function haveSameFlags(a: Move, b: Move): boolean {
  if (a.type !== 'chord' || b.type !== 'chord') return true;
  return (
    a.flags.length === b.flags.length && a.flags.every((flag, index) => flag === b.flags[index])
  );
}
