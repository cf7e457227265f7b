import { MAX_SIDE } from '../limits.ts';
import { trim, withoutSpace } from '../text.ts';

/** Between cells that may be blank. Spaces can't be among them: they also indent and align. */
const SEPARATORS = ['\t', ',', ';', '|'];
/** The quotes and brackets of CSV and of arrays in code, and what turns a digit into an emoji. */
const DECORATION = /["'[\]]|\ufe0f|\u20e3/g;
/** The widest row, its number, and enough over to tell that a line is too wide. */
const MOST_CELLS = MAX_SIDE + 4;

/** The cells of a line, in lower case. A blank cell is an empty string. */
export function cellsOf(line: string): string[] {
  const text = withoutSpoilers(line.toLowerCase().replace(DECORATION, ''));
  for (const separator of SEPARATORS) {
    if (!text.includes(separator)) continue;
    const inner = separator === '|' ? trim(text).replace(/^\|(.*)\|$/, '$1') : text;
    const cells = inner.split(separator, MOST_CELLS).map(trim);
    const long = cells.filter((cell) => !isOneCell(cell));
    // A few words among the cells are kept whole, so that a message can name them.
    if (long.length < cells.length / 2 && long.every(hasWord) && cells.length > 1) return cells;
  }
  // Word processors turn three dots into one character.
  const packed = withoutSpace(text).slice(0, 2 * MOST_CELLS);
  const bare = packed.replace(/^\||[|,;]$/g, '').replaceAll('…', '...');
  return /(?:^|\s)-1(?:\s|$)/.test(text)
    ? trim(text).split(/\s+/, MOST_CELLS)
    : Array.from(bare).slice(0, MOST_CELLS);
}

/** Discord hides a cell as `||*||`. With one cell, or any bar left over, the line is a table's. */
function withoutSpoilers(text: string): string {
  if (!text.includes('||') || text.length > 16 * MOST_CELLS) return text;
  const shown = text.replace(/\|\|([^|]+)\|\|/g, '$1 ');
  return shown.includes('|') || isOneCell(trim(shown)) ? text : shown;
}

export const hasWord = (text: string): boolean => /\p{L}{3}/u.test(text);

function isOneCell(text: string): boolean {
  return text === '-1' || (text.length <= 2 && Array.from(text).length <= 1);
}
