import { cellAt, columnOf, Minefield, rowOf, type Cell, type Layout } from '@sappers/model';
import { FormatError } from '../error.ts';
import { checkGrid } from '../limits.ts';
import { withoutSpace } from '../text.ts';
import { makeBitmap, parseBitmap } from './bitmap.ts';
import { mask, unmask } from './tatham-mask.ts';

const BITS_PER_DIGIT = 4;
const PARAMETERS = /^(\d{1,9})(?:x(\d{1,9}))?(?:n(\d{1,9}))?a?([:#])/;
const START_AND_MASK = /^(?:(\d{1,9}),(\d{1,9}),)?([mu]?)/;

export function isGameId(text: string): boolean {
  return PARAMETERS.test(bareId(text));
}

export function parseGameId(text: string): Layout {
  const id = bareId(text);
  const [parameters = '', width, height = width, mines, separator] = PARAMETERS.exec(id) ?? [];
  const description = id.slice(parameters.length);
  if (separator === '#' || description.startsWith('r')) {
    throw new FormatError(
      `This is ${separator === '#' ? 'a random seed' : 'the ID of a game not yet clicked'}, ` +
        "which holds no mines. In Simon Tatham's Mines, open a cell, then copy the game ID " +
        'from Game > Specific.',
      { code: 'no-mines-yet' },
    );
  }

  const grid = checkGrid({ width: Number(width), height: Number(height) }, 'The game ID');
  const [prefix = '', x, y, letter] = START_AND_MASK.exec(description) ?? [];
  const hex = description.slice(prefix.length);
  const bits = parseBitmap(hex, BITS_PER_DIGIT, grid, "The game ID's layout");
  const minefield = new Minefield(grid, letter === 'm' ? unmask(bits) : bits);
  if (mines !== undefined && Number(mines) !== minefield.mines) {
    throw new FormatError(`The game ID says n${mines}, but lays ${minefield.mines} mines.`, {
      code: 'wrong-mine-count',
      stated: Number(mines),
      found: minefield.mines,
    });
  }
  return { minefield, start: x === undefined ? null : startAt(minefield, Number(x), Number(y)) };
}

export function makeGameId({ minefield, start }: Layout): string {
  const opening = start === null ? '' : `${columnOf(minefield, start)},${rowOf(minefield, start)},`;
  const hex = makeBitmap(mask(minefield.toBytes()), BITS_PER_DIGIT);
  return `${minefield.width}x${minefield.height}:${opening}m${hex}`;
}

/** The game's web version puts the ID in the fragment of its address. */
function bareId(text: string): string {
  const id = withoutSpace(text).toLowerCase();
  return id.replace(/^https?:[^#]*#/, '').replace('%23', '#');
}

function startAt(minefield: Minefield, x: number, y: number): Cell {
  const place = `The game ID starts at ${x},${y}`;
  if (x >= minefield.width || y >= minefield.height) {
    throw new FormatError(`${place}, which is off the board.`, { code: 'bad-start' });
  }
  const start = cellAt(minefield, x, y);
  if (minefield.isMine(start))
    throw new FormatError(`${place}, on a mine, so it is damaged.`, { code: 'bad-start' });
  return start;
}
