import { isOnGrid, type Cell, type Grid } from '../grid.ts';
import type { Move } from '../round/moves.ts';
import { chordTargets, flagsAround, isOpen, isRevealable, type FaceOf } from '../visible.ts';

type RevealOrChord = Extract<Move, { type: 'reveal' | 'chord' }>;

/** The cells that a reveal or a chord aims at, on the board as its player sees it. */
export function targetsOf(grid: Grid, faceOf: FaceOf, move: RevealOrChord): Cell[] {
  if (!isOnGrid(grid, move.cell)) return [];
  if (move.type === 'chord') return chordTargets(grid, faceOf, move.cell);
  return isRevealable(faceOf(move.cell)) ? [move.cell] : [];
}

/** Whether this is a chord that trusts other flags than the ones that are there now. */
export function isStaleChord(grid: Grid, faceOf: FaceOf, move: RevealOrChord): boolean {
  if (move.type !== 'chord' || !isOpen(faceOf(move.cell))) return false;
  const flags = flagsAround(grid, faceOf, move.cell);
  return flags.length !== move.flags.length || flags.some((flag) => !move.flags.includes(flag));
}
