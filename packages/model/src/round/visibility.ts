import { FLAG, isShut, MINE, WRONG_FLAG } from '../visible.ts';
import type { Result } from './result.ts';
import { EVERYBODY, NO_SIDE, type Side } from './sides.ts';
import type { OwnedCells, RoundContext } from './context.ts';

/**
 * The boards that a side may see. `viewer` is null for a spectator.
 * Viewers who see the same board get the same object, so it need only be encoded once.
 */
export function boardsSeenBy(
  context: RoundContext,
  viewer: Side | null,
  result: Result | null,
): OwnedCells[] {
  const shared = context.boards.get(EVERYBODY);
  if (shared)
    return [viewer === null ? shared : withNotes(context, shared, viewer, result !== null)];

  const own = viewer === null ? undefined : context.boards.get(viewer);
  if (own) return [own];
  if (viewer === NO_SIDE) return [];
  if (context.settings.openBoards) return [...context.boards.values()];
  const leader = result?.standings[0];
  return leader ? [context.boardOf(leader.seat)] : [];
}

function withNotes(
  context: RoundContext,
  shared: OwnedCells,
  side: Side,
  ended: boolean,
): OwnedCells {
  const notes = context.notes.get(side);
  if (!notes?.size) return shared;
  const seen = { id: shared.id, cells: shared.cells.slice(), owners: shared.owners.slice() };
  for (const [cell, { face: note, by }] of notes) {
    const face = shared.cells[cell] ?? MINE;
    if (isShut(face)) seen.cells[cell] = ended && note === FLAG ? WRONG_FLAG : note;
    else if (face === MINE && note === FLAG) seen.cells[cell] = FLAG;
    else continue;
    seen.owners[cell] = by;
  }
  return seen;
}
