// What the readers and the writer of mouse recordings share.
import { FLAG, QUESTION, type Mark } from '@sappers/model';

/** RAWVF's names: left, right and middle press and release; Shift-press; move; marks toggle. */
export const MOUSE_CODES = ['lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'sc', 'mv', 'mt'] as const;
export type MouseCode = (typeof MOUSE_CODES)[number];

/** A cell's side in pixels, unless a file says otherwise. */
export const SQUARE_SIZE = 16;

/** Where a right click takes a cell. */
export function nextMark(face: number, questionMarks: boolean): Mark {
  if (face === FLAG) return questionMarks ? 'question' : 'none';
  return face === QUESTION ? 'none' : 'flag';
}
