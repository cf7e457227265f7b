// The boards that Sappers itself writes as JSON.
import { cellAt, isOnGrid, type Cell, type Minefield } from '@sappers/model';
import * as z from 'zod/mini';
import { FormatError } from '../error.ts';
import { boardFile, type GameFile } from '../game-file.ts';
import { checkGrid, MAX_SIDE } from '../limits.ts';
import { note } from '../reasons.ts';
import { parseGridLines } from './grid-lines.ts';

const count = z.int().check(z.minimum(0));
const boardSchema = z.object({
  width: z.optional(count),
  height: z.optional(count),
  mines: z.optional(count),
  rows: z.array(z.string()),
  /** A column and a row from `generate`, or a cell's index from the HTTP API. */
  start: z.nullish(z.union([z.tuple([count, count]), count])),
});
type JsonBoard = z.infer<typeof boardSchema>;
/** A replay from the HTTP API, or a request for a room. */
const holderSchema = z.object({ layout: z.looseObject({ rows: z.unknown() }) });

/** More values than the largest board needs would only cost memory. */
const MOST_VALUES = 200 * MAX_SIDE;

export function isJsonBoard(text: string): boolean {
  return text.includes('{') && /"rows"\s{0,9}:/.test(text);
}

export function parseJsonBoard(text: string): GameFile {
  const value = parseJson(text);
  const holder = holderSchema.safeParse(value).data;
  const { data: board, error } = boardSchema.safeParse(holder?.layout ?? value);
  if (!board) {
    const field = String(error.issues[0]?.path[0] ?? 'rows');
    throw new FormatError(
      `The JSON has no usable "${field}". A board is {width, height, rows, start}, with rows of * and . characters.`,
      { code: 'bad-field', field },
    );
  }

  const grid = { width: board.rows[0]?.length ?? 0, height: board.rows.length };
  checkGrid(grid, 'The JSON');
  if (board.rows.some((row) => row.includes('?'))) {
    throw new FormatError('This is a position with hidden cells. A board has to show every mine.', {
      code: 'hidden-cells',
    });
  }
  const rows = board.rows.map((row, y) => ({ number: y + 1, text: row }));
  const minefield = parseGridLines(rows, grid, { mine: '*', safe: '.' });
  for (const field of ['width', 'height', 'mines'] as const) {
    const stated = board[field] ?? minefield[field];
    if (stated === minefield[field]) continue;
    throw new FormatError(
      `The JSON gives "${field}" as ${stated}, but its rows make that ${minefield[field]}.`,
      { code: 'bad-field', field },
    );
  }
  const notes = holder
    ? [note('Only the board was read from this JSON.', { code: 'only-board-read' })]
    : [];
  return boardFile('json', { minefield, start: startOf(board, minefield) }, notes);
}

/** There may be other text around the object. */
function parseJson(text: string): unknown {
  if (text.indexOf('"rows"') !== text.lastIndexOf('"rows"')) {
    throw new FormatError('There is more than one board in this JSON. Give one board.', {
      code: 'several-boards',
    });
  }
  if (text.split(/[,[{]/, MOST_VALUES).length === MOST_VALUES) {
    throw new FormatError(`The JSON is past the limit of ${MOST_VALUES} values.`, {
      code: 'too-many-values',
      most: MOST_VALUES,
    });
  }
  try {
    return JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  } catch {
    throw new FormatError(
      "This looks like a board in JSON, but it is cut short or isn't valid JSON.",
      { code: 'bad-json' },
    );
  }
}

function startOf({ start }: JsonBoard, minefield: Minefield): Cell | null {
  if (start === null || start === undefined) return null;
  const isIndex = typeof start === 'number';
  const cell = isIndex ? start : cellAt(minefield, ...start);
  const isOnBoard = isOnGrid(minefield, cell) && (isIndex || start[0] < minefield.width);
  if (isOnBoard && !minefield.isMine(cell)) return cell;
  throw new FormatError(`The JSON's "start" is ${isOnBoard ? 'on a mine' : 'off the board'}.`, {
    code: 'bad-start',
  });
}
