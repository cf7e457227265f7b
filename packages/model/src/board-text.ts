import { columnName } from './cell-name.ts';
import type { BoardSize } from './grid.ts';
import type { VisibleBoard } from './visible.ts';

/** The character for each face, in order. */
export const FACE_SYMBOLS = '012345678?fqX*w';

export function makeSizeText(size: BoardSize): string {
  return `${size.width}x${size.height}/${size.mines}`;
}

/** Reads `30x16/99`. Null if the text has another shape; the numbers are not checked. */
export function parseSizeText(text: string): BoardSize | null {
  const match = /^(\d+)\s*[x×]\s*(\d+)\s*\/\s*(\d+)$/i.exec(text.trim());
  if (!match) return null;
  return { width: Number(match[1]), height: Number(match[2]), mines: Number(match[3]) };
}

/** One string of symbols per row, with no labels. */
export function makeRows(board: VisibleBoard): string[] {
  return Array.from({ length: board.height }, (_, y) => {
    const faces = board.cells.subarray(y * board.width, (y + 1) * board.width);
    return Array.from(faces, (face) => FACE_SYMBOLS.charAt(face)).join('');
  });
}

/** The size, a line of column letters, then each row behind its number. */
export function makeBoardText(board: VisibleBoard): string {
  const labelWidth = String(board.height).length;
  const cellWidth = columnName(board.width - 1).length;
  const line = (label: string, items: string[]): string => {
    const padded = items.map((item) => item.padStart(cellWidth));
    return [label.padStart(labelWidth), ...padded].join(' ');
  };
  const letters = Array.from({ length: board.width }, (_, x) => columnName(x));
  const rows = makeRows(board).map((row, y) => line(String(y + 1), row.split('')));
  return [makeSizeText(board), line('', letters), ...rows].join('\n');
}
