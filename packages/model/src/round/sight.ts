import { FLAG, isShut, MINE, WRONG_FLAG } from '../visible.ts';
import { NOBODY, type Seat } from './numbers.ts';
import type { Result } from './result.ts';
import type { OwnedCells, Table } from './table.ts';

/**
 * The boards that a viewer may see. `viewer` is null for a watcher.
 * Viewers who see the same board get the same object, so it need only be encoded once.
 */
export function boardsSeenBy(
  table: Table,
  viewer: Seat | null,
  result: Result | null,
): OwnedCells[] {
  const shared = table.boards.get(NOBODY);
  if (shared) return [viewer === null ? shared : withNotes(table, shared, viewer, result !== null)];

  const own = viewer === null ? undefined : table.boards.get(viewer);
  if (own) return [own];
  if (table.settings.openBoards) return [...table.boards.values()];
  const leader = result?.standings[0];
  return leader ? [table.boardOf(leader.seat)] : [];
}

function withNotes(table: Table, shared: OwnedCells, seat: Seat, ended: boolean): OwnedCells {
  const notes = table.notes.get(seat);
  if (!notes?.size) return shared;
  const seen = { id: shared.id, cells: shared.cells.slice(), owners: shared.owners.slice() };
  for (const [cell, note] of notes) {
    const face = shared.cells[cell] ?? MINE;
    if (isShut(face)) seen.cells[cell] = ended && note === FLAG ? WRONG_FLAG : note;
    else if (face === MINE && note === FLAG) seen.cells[cell] = FLAG;
    else continue;
    seen.owners[cell] = seat;
  }
  return seen;
}
