// Finds MBF's hex among other text.
import { parseMbfHex } from '../boards/mbf.ts';
import { attempt, FormatError } from '../error.ts';
import { boardFile } from '../game-file.ts';
import { trim, withoutSpace } from '../text.ts';
import type { FoundCode } from './find-code.ts';

/** The header and one mine. Anything shorter is as likely a date. */
const FEWEST_DIGITS = 12;

/** Null unless some run of hex digits is a whole board. */
export function findHex(text: string): FoundCode | null {
  let found: FoundCode | null = null;
  let foundDigits = '';
  for (const [start, end] of runsIn(text)) {
    const digits = withoutSpace(text.slice(start, end));
    const fitsHeader = digits.length === 8 + 4 * parseInt(digits.slice(4, 8), 16);
    // Ones and zeros alone are a grid's rows.
    if (!fitsHeader || digits === foundDigits || !/[^01]/.test(digits)) continue;
    const minefield = attempt(() => parseMbfHex(digits));
    if (minefield instanceof FormatError) continue;
    if (found)
      throw new FormatError('There is more than one board in hex here. Give one.', {
        code: 'several-boards',
      });
    const rest = `${text.slice(0, start)}hex${text.slice(end)}`;
    found = { file: boardFile('mbf-hex', { minefield, start: null }), rest };
    foundDigits = digits;
  }
  return found;
}

/** Where words that are whole bytes follow each other, with only white space between them. */
function* runsIn(text: string): Generator<readonly [start: number, end: number]> {
  let [start, end] = [0, 0];
  for (const { 0: word, index } of text.matchAll(/\b[0-9a-f]{2,}\b/gi)) {
    if (word.length % 2 === 1) continue;
    if (trim(text.slice(end, index)) !== '') {
      if (end - start >= FEWEST_DIGITS) yield [start, end];
      start = index;
    }
    end = index + word.length;
  }
  if (end - start >= FEWEST_DIGITS) yield [start, end];
}
