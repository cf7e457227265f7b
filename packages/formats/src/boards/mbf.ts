import { cellCount, columnOf, rowOf, type Minefield } from '@sappers/model';
import { ByteReader } from '../byte-reader.ts';
import { attempt, excerpt, FormatError, quote } from '../error.ts';
import { checkFits } from '../limits.ts';
import { linesOf, withoutSpace } from '../text.ts';
import { readSizeAndMines } from './mine-list.ts';

const HEADER_BYTES = 4;
const LONGEST_SIDE = 255;

const minesIn = (bytes: Uint8Array): number => (bytes[2] ?? 0) * 256 + (bytes[3] ?? 0);

const hasMbfLength = (bytes: Uint8Array): boolean =>
  bytes.length === HEADER_BYTES + 2 * minesIn(bytes);

/** MBF has no magic number, and its bytes can look like any format, so this reads the whole file. */
export function isMbf(bytes: Uint8Array): boolean {
  return hasMbfLength(bytes) && !(attempt(() => parseMbf(bytes)) instanceof FormatError);
}

/** Whether this may be a damaged MBF: its length fits its header, or its first mines fit its board. */
export function looksLikeMbf(bytes: Uint8Array): boolean {
  if (hasMbfLength(bytes)) return true;
  const [width = 0, height = 0] = bytes;
  const mines = minesIn(bytes);
  const firstMines = bytes.subarray(HEADER_BYTES, HEADER_BYTES + 2 * Math.min(mines, 8));
  const onBoard = firstMines.every((value, index) => value < (index % 2 ? height : width));
  return bytes.length >= HEADER_BYTES && mines > 0 && mines <= width * height && onBoard;
}

export function parseMbf(bytes: Uint8Array): Minefield {
  const reader = new ByteReader(bytes, 'MBF');
  const minefield = readSizeAndMines(reader, 0);
  if (reader.offset < bytes.length) {
    throw new FormatError(
      `The MBF board's ${minefield.mines} mines end after ${reader.offset} bytes, ` +
        `but it has ${bytes.length}.`,
      reader.damageAt(reader.offset),
    );
  }
  return minefield;
}

export function makeMbf(minefield: Minefield): Uint8Array<ArrayBuffer> {
  checkFits(minefield, LONGEST_SIDE, 'MBF');
  const { width, height, mines } = minefield;
  const bytes = [width, height, mines >> 8, mines & 0xff];
  for (let cell = 0; cell < cellCount(minefield); cell++) {
    if (minefield.isMine(cell)) bytes.push(columnOf(minefield, cell), rowOf(minefield, cell));
  }
  return Uint8Array.from(bytes);
}

/** Eight hex digits are enough, so that a stray character further on gets a message about hex. */
export function startsLikeHex(text: string): boolean {
  return /^(?:[0-9a-f]\s*){8}/i.test(text.trimStart()) || /^[0-9a-f]+$/i.test(withoutSpace(text));
}

/** The lines that are hex and nothing else. */
export function hexLinesIn(text: string): string {
  const lines: string[] = [];
  for (const line of linesOf(text)) {
    if (!/[^0-9a-f\s\ufffd]/i.test(line.text)) lines.push(line.text);
  }
  return lines.join(' ');
}

export function parseMbfHex(text: string): Minefield {
  for (const line of linesOf(text)) {
    const stray = /[^0-9a-f\s\ufffd]/iu.exec(line.text);
    if (!stray) continue;
    throw new FormatError(
      `Line ${line.number} of the MBF hex has ${quote(stray[0])} at character ` +
        `${stray.index + 1}, which is no hex digit.`,
      { code: 'stray-hex', line: line.number, position: stray.index + 1, text: excerpt(stray[0]) },
    );
  }
  const digits = withoutSpace(text);
  if (digits.length % 2 === 1) {
    throw new FormatError(
      `The MBF hex is cut short: its ${digits.length} digits end in the middle of a byte.`,
      { code: 'code-cut-short' },
    );
  }
  const byteAt = (index: number): number => parseInt(digits.slice(2 * index, 2 * index + 2), 16);
  return parseMbf(new Uint8Array(digits.length / 2).map((_, index) => byteAt(index)));
}

export function makeMbfHex(minefield: Minefield): string {
  return Array.from(makeMbf(minefield), (byte) => byte.toString(16).padStart(2, '0')).join(' ');
}
