import { neighbours, type BoardSize, type Cell, type Grid } from './grid.ts';

/** What a cell shows. 0 to 8 is an open cell's number; the rest are named below. */
export type Face = number;

export const HIDDEN = 9;
export const FLAG = 10;
export const QUESTION = 11;
/** A mine that somebody revealed. */
export const HIT = 12;
/** Only after the round: a mine that was neither hit nor flagged. */
export const MINE = 13;
/** Only after the round: a flag on a safe cell. */
export const WRONG_FLAG = 14;

export const MARK_FACES = { flag: FLAG, question: QUESTION, none: HIDDEN } as const;
export type Mark = keyof typeof MARK_FACES;

/** All that a player may know of a board. It has no way to reach the mines. */
export interface VisibleBoard extends BoardSize {
  readonly cells: Uint8Array;
}

export function unopenedBoard({ width, height, mines }: BoardSize): VisibleBoard {
  return { width, height, mines, cells: new Uint8Array(width * height).fill(HIDDEN) };
}

export const isOpen = (face: Face): boolean => face <= 8;
/** Hidden, with or without a mark. */
export const isShut = (face: Face): boolean => face >= HIDDEN && face <= QUESTION;
export const isRevealable = (face: Face): boolean => face === HIDDEN || face === QUESTION;
/** Whether the mine counter takes this cell off. */
export const usesFlag = (face: Face): boolean =>
  face === FLAG || face === HIT || face === WRONG_FLAG;

/** The share of the safe cells that are open, from 0 to 1. It takes a pass over the board. */
export function clearedShare({ cells, mines }: VisibleBoard): number {
  let open = 0;
  for (let cell = 0; cell < cells.length; cell++) open += Number(isOpen(cells[cell] ?? HIDDEN));
  return open / (cells.length - mines);
}

export type FaceOf = (cell: Cell) => Face;

export function flagsAround(grid: Grid, faceOf: FaceOf, cell: Cell): Cell[] {
  return neighbours(grid, cell).filter((other) => faceOf(other) === FLAG);
}

/** The cells that a chord would reveal: none unless flags and hit mines match the number. */
export function chordTargets(grid: Grid, faceOf: FaceOf, cell: Cell): Cell[] {
  if (!isOpen(faceOf(cell))) return [];
  const around = neighbours(grid, cell);
  const accounted = around.filter((other) => usesFlag(faceOf(other)));
  if (accounted.length !== faceOf(cell)) return [];
  return around.filter((other) => isRevealable(faceOf(other)));
}
