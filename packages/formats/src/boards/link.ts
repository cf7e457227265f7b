import { cellCount, Minefield, type Grid } from '@sappers/model';
import { FormatError, quote } from '../error.ts';
import { checkFits, checkGrid } from '../limits.ts';
import { trim, withoutSpace } from '../text.ts';
import { makeBitmap, parseBitmap } from './bitmap.ts';

const SITE = 'https://llamasweeper.com/#/game/board-editor';
const LONGEST_SIDE = 100;
const BITS_PER_DIGIT = 5;

const NUMBERED_SIZES = new Map<string, Grid>([
  ['1', { width: 9, height: 9 }],
  ['2', { width: 16, height: 16 }],
  ['3', { width: 30, height: 16 }],
]);

export function isBoardLink(text: string): boolean {
  return /(?:^|[?&;])b=/i.test(trim(text));
}

export function hasLayout(link: string): boolean {
  return /(?:^|[?&;])m=/i.test(withoutSpace(link));
}

export function parseLink(text: string): Minefield {
  const link = withoutSpace(text).toLowerCase();
  const grid = parseSize(parameter(link, 'b') ?? '');
  const layout = parameter(link, 'm');
  if (layout === null && /&m?$/.test(link)) {
    throw new FormatError('The link is cut short: it ends before its m=.', {
      code: 'code-cut-short',
    });
  }
  // The sites read a short m= as safe cells, but never write one, so we refuse it as cut.
  const mined =
    layout === null
      ? new Uint8Array(cellCount(grid))
      : parseBitmap(layout, BITS_PER_DIGIT, grid, "The link's m=");
  return new Minefield(grid, mined);
}

export function makeLink(minefield: Minefield): string {
  checkFits(minefield, LONGEST_SIDE, 'A link');
  return `${SITE}?b=${makeSize(minefield)}&m=${makeBitmap(minefield.toBytes(), BITS_PER_DIGIT)}`;
}

/** A URL parser would miss a query that sits inside the fragment. `;` ends an `&amp;`. */
function parameter(link: string, name: string): string | null {
  const [first, second] = link.matchAll(new RegExp(`(?:^|[?&;])${name}=([^&#?>")]*)`, 'g'));
  if (second)
    throw new FormatError(`There is more than one ${name}= here. Give one link.`, {
      code: 'several-boards',
    });
  return first?.[1] ?? null;
}

function parseSize(digits: string): Grid {
  const numbered = NUMBERED_SIZES.get(digits);
  if (numbered) return numbered;
  if (!/^\d{2,8}$/.test(digits)) {
    throw new FormatError(`The link's b= is ${quote(digits)}, which is no board size.`, {
      code: 'bad-field',
      field: 'b=',
    });
  }
  const cut = Math.floor(digits.length / 2);
  const grid = { width: Number(digits.slice(0, cut)), height: Number(digits.slice(cut)) };
  return checkGrid(grid, "The link's b=");
}

function makeSize({ width, height }: Grid): string {
  for (const [number, grid] of NUMBERED_SIZES) {
    if (grid.width === width && grid.height === height) return number;
  }
  const length = String(Math.max(width, height)).length;
  return [width, height].map((side) => String(side).padStart(length, '0')).join('');
}
