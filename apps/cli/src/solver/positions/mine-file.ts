import { quote } from '@sappers/formats/error';
import type { Line } from '@sappers/formats/text';
import type { BoardSize } from '@sappers/model';
import { Failure } from '../../output/failure.ts';
import { boardOf, type FoundPosition } from './position.ts';

/** Our symbol for each of the format's. `m` is a mine that the player can't see, so it is hidden. */
const SYMBOLS: Partial<Record<string, string>> = {
  h: '?',
  H: '?',
  m: '?',
  M: 'f',
  f: 'f',
  F: 'f',
  '?': '*',
};
const ONLY_CELLS = /^[0-8hmf?]+$/i;

/** `block` is a `.mine` file from its header on. Programs sign the file below the rows. */
export function fromMineFile(size: BoardSize, [header, ...lines]: Line[]): FoundPosition {
  const place = `Line ${header?.number ?? 1}`;
  const rows = lines.slice(0, size.height).map(({ number, text }) => ({
    place: `Line ${number}`,
    text: text.replace(/[^0-8]/gu, (symbol, x: number) => {
      const ours = SYMBOLS[symbol];
      if (ours !== undefined) return ours;
      throw new Failure(
        `Line ${number} has ${quote(symbol)} at cell ${x + 1}, where a .mine file has one of 012345678HhMmF?.`,
      );
    }),
  }));
  const after = lines[size.height];
  if (after && ONLY_CELLS.test(after.text) && after.text.length >= size.width) {
    throw new Failure(`Line ${after.number} is a row too many for a board ${size.height} high.`);
  }
  const doubt = rows.some((row) => row.text.includes('*'))
    ? 'In a .mine file, ? is a mine on show and H is a hidden cell.'
    : '';
  return { place, board: boardOf(size, rows, place), doubt };
}
