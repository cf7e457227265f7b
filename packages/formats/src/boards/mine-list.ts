import { cellAt, cellCount, Minefield, type BoardSize } from '@sappers/model';
import type { ByteReader } from '../byte-reader.ts';
import { FormatError } from '../error.ts';
import { checkGrid } from '../limits.ts';

/** Turns a mine's two bytes into its column and row, counted from 0. */
type Locate = (first: number, second: number) => readonly [x: number, y: number];

/** The board as MBF, RMV and MVF store it: width, height and count, then each column and row. */
export function readSizeAndMines(reader: ByteReader, countsFrom: 0 | 1): Minefield {
  const size = { width: reader.unsigned(1), height: reader.unsigned(1), mines: reader.unsigned(2) };
  checkGrid(size, `The ${reader.name}`);
  return readMineList(reader, size, (x, y) => [x - countsFrom, y - countsFrom]);
}

/** Reads two bytes for each mine. */
export function readMineList(reader: ByteReader, size: BoardSize, locate: Locate): Minefield {
  const mined = new Uint8Array(cellCount(size));
  for (let mine = 1; mine <= size.mines; mine++) {
    const { offset } = reader;
    const place = `Mine ${mine}, at byte ${offset},`;
    reader.part = `mine ${mine} of ${size.mines}`;
    const [x, y] = locate(reader.unsigned(1), reader.unsigned(1));
    if (x < 0 || y < 0 || x >= size.width || y >= size.height) {
      throw new FormatError(
        `${place} is off the ${size.width}x${size.height} board: column ${x + 1}, row ${y + 1}.`,
        reader.damageAt(offset),
      );
    }
    const cell = cellAt(size, x, y);
    if (mined[cell])
      throw new FormatError(
        `${place} repeats column ${x + 1}, row ${y + 1}.`,
        reader.damageAt(offset),
      );
    mined[cell] = 1;
  }
  return new Minefield(size, mined);
}
