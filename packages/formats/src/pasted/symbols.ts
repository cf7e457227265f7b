// What people draw boards with. Letters are in lower case here.

/** These mean a mine and nothing else. Reading any other symbol as one is worth a note. */
export const PLAIN_MINES = new Set(['*', '💣', '💥']);
export const MINES = new Set([...PLAIN_MINES, ...'x m b f # @ 🚩 ■ ● 9 -1'.split(' ')]);
/** A safe cell that shows no number. */
export const EMPTY = new Set('. - _ o 0 · □ ⬜'.split(' '));
export const NUMBERS = new Set('1 2 3 4 5 6 7 8'.split(' '));
/** Sappers prints these for a hidden cell, a question mark and a wrong flag. */
export const HIDDEN = new Set(['?', 'q', 'w']);

export const HOW_TO_DRAW = 'Write * for a mine and . for a safe cell.';

export function isSymbol(cell: string): boolean {
  return MINES.has(cell) || EMPTY.has(cell) || NUMBERS.has(cell) || HIDDEN.has(cell);
}
