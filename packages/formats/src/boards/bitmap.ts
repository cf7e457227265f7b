import { cellCount, type Grid } from '@sappers/model';
import { excerpt, FormatError, quote } from '../error.ts';
import { packBits, unpackBits } from './bits.ts';

const DIGITS = '0123456789abcdefghijklmnopqrstuv';

/** A bit for each cell, written as digits of `bitsPerDigit` bits: 4 is hex. */
export function makeBitmap(bits: Uint8Array, bitsPerDigit: number): string {
  return Array.from(packBits(bits, bitsPerDigit), (digit) => DIGITS.charAt(digit)).join('');
}

/** `text` is in lower case, and `name` is what a message calls it. */
export function parseBitmap(
  text: string,
  bitsPerDigit: number,
  grid: Grid,
  name: string,
): Uint8Array {
  const highest = 2 ** bitsPerDigit - 1;
  const digits = new Uint8Array(text.length).map((_, index) => {
    const digit = DIGITS.indexOf(text.charAt(index));
    if (digit >= 0 && digit <= highest) return digit;
    throw new FormatError(
      `${name} has ${quote(text.charAt(index))} at character ${index + 1}, ` +
        `where only 0-9 and a-${DIGITS.charAt(highest)} belong.`,
      { code: 'stray-character', position: index + 1, text: excerpt(text.charAt(index)) },
    );
  });

  const board = `a ${grid.width}x${grid.height} board`;
  const needed = Math.ceil(cellCount(grid) / bitsPerDigit);
  if (digits.length !== needed) {
    throw new FormatError(
      `${name} is ${digits.length < needed ? 'cut short' : 'too long'}: ` +
        `it has ${digits.length} characters, and ${board} needs ${needed}.`,
      { code: 'code-length', length: digits.length, needed },
    );
  }
  const bits = unpackBits(digits, bitsPerDigit, needed * bitsPerDigit);
  if (bits.includes(1, cellCount(grid))) {
    throw new FormatError(`${name} ends with a mine past the last cell of ${board}.`, {
      code: 'mine-off-board',
    });
  }
  return bits.subarray(0, cellCount(grid));
}
