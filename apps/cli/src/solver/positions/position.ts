import { quote } from '@sappers/formats/error';
import { FACE_SYMBOLS, type BoardSize, type VisibleBoard } from '@sappers/model';
import { DEFAULT_LIMITS } from '@sappers/protocol';
import { Failure } from '../../output/failure.ts';

export interface FoundPosition {
  /** Where it stands in the file, such as "Line 3". */
  readonly place: string;
  readonly board: VisibleBoard;
  /** A likely misreading, to mention if no layout fits. */
  readonly doubt?: string;
}

const SYMBOLS = FACE_SYMBOLS.toLowerCase();

/** Reads a character for each cell. A `place` is for the messages. */
export function boardOf(
  { width, height, mines }: BoardSize,
  rows: readonly { place: string; text: string }[],
  place: string,
): VisibleBoard {
  const longest = DEFAULT_LIMITS.boardSide;
  if (Math.min(width, height) < 1 || Math.max(width, height) > longest) {
    throw new Failure(
      `${place} gives ${width}x${height}, but a side must be from 1 to ${longest}.`,
    );
  }
  if (rows.length !== height) {
    throw new Failure(`${place} gives a height of ${height}, but there are ${rows.length} rows.`);
  }
  const cells = new Uint8Array(width * height);
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < Math.min(row.text.length, width); x++) {
      const symbol = row.text.charAt(x);
      const face = SYMBOLS.indexOf(symbol.toLowerCase());
      if (face < 0) {
        throw new Failure(
          `${row.place} has ${quote(symbol)} at cell ${x + 1}, where one of ${FACE_SYMBOLS} belongs.`,
        );
      }
      cells[y * width + x] = face;
    }
    if (row.text.length !== width) {
      throw new Failure(
        `${row.place} has ${row.text.length} cells, but the board is ${width} wide.`,
      );
    }
  }
  return { width, height, mines, cells };
}
