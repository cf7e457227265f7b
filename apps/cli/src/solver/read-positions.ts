import { linesOf, quote, type Line } from '@sappers/formats';
import { FACE_SYMBOLS, parseSizeText, type BoardSize, type VisibleBoard } from '@sappers/model';
import { DEFAULT_LIMITS } from '@sappers/protocol';
import * as z from 'zod/mini';
import { Failure } from '../terminal/failure.ts';

export interface FoundPosition {
  /** Where it stands in the file, such as "Line 3". */
  readonly place: string;
  readonly board: VisibleBoard;
}

const positionSchema = z.object({
  width: z.int(),
  height: z.int(),
  mines: z.int().check(z.minimum(0)),
  rows: z.array(z.string()),
});

const COMMENT_OR_FENCE = /^(#|\/\/|```)/;
const SYMBOLS = FACE_SYMBOLS.toLowerCase();
/** Spaces, or what a spreadsheet puts in their place. */
const GAPS = /[\s,;]+/;

/** Reads JSON, whole or a position a line, or boards as text with anything between them. */
export function readPositions(text: string): Iterable<FoundPosition> {
  return /^[ \t]*[[{]/m.test(text) && text.includes('"') ? readJson(text) : readText(text);
}

function* readJson(text: string): Generator<FoundPosition> {
  const whole = parseJson(text.trim());
  if (Array.isArray(whole)) {
    for (const [index, value] of whole.entries()) yield fromJson(value, `Position ${index + 1}`);
  } else if (whole !== undefined) {
    yield fromJson(whole, `Line ${linesOf(text).next().value?.number ?? 1}`);
  } else {
    for (const line of linesOf(text)) {
      if (COMMENT_OR_FENCE.test(line.text)) continue;
      const value = parseJson(line.text);
      if (value === undefined)
        throw new Failure(`Line ${line.number} is not JSON: ${quote(line.text)}.`);
      yield fromJson(value, `Line ${line.number}`);
    }
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function fromJson(value: unknown, place: string): FoundPosition {
  const { data, error } = positionSchema.safeParse(value);
  if (!data) {
    const field = error.issues[0]?.path[0];
    const wanted = field === 'rows' ? 'a list of strings' : 'a whole number from 0 up';
    const fault = field === undefined ? 'is no position' : `needs "${String(field)}" as ${wanted}`;
    throw new Failure(`${place} ${fault}. A position is {width, height, mines, rows}.`);
  }
  const rows = data.rows.map((row, y) => ({
    place: `${place}, row ${y + 1},`,
    text: row.replace(/\s/g, ''),
  }));
  return { place, board: boardOf(data, rows, place) };
}

function* readText(text: string): Generator<FoundPosition> {
  let size: BoardSize | null = null;
  let block: Line[] = [];
  for (const line of linesOf(text)) {
    const next = parseSizeText(line.text.replace(/(?<![,;])[,;]+$/, ''));
    if (next) {
      if (size) yield fromText(size, block);
      size = next;
      block = [];
    }
    if (size) block.push(line);
  }
  if (size) yield fromText(size, block);
}

/** `block` runs from the size to the next board. Rows are numbered if the columns are lettered. */
function fromText(size: BoardSize, [header, ...lines]: Line[]): FoundPosition {
  const place = `Line ${header?.number ?? 1}`;
  const isLabelled = /^[,;\s]*a([,;\s]+[a-z]+)*[,;\s]*$/i.test(lines[0]?.text ?? '');
  const body = lines.slice(isLabelled ? 1 : 0);
  const rows = body.slice(0, size.height).map(({ number, text }, y) => {
    const items = text.split(GAPS);
    if (isLabelled && items.shift() !== String(y + 1)) {
      throw new Failure(`Line ${number} should be row ${y + 1} of the board, behind its number.`);
    }
    return { place: `Line ${number}`, text: items.join('') };
  });
  const after = body[size.height];
  if (after && /^[\d?fqx*w\s]+$/i.test(after.text) && after.text.length >= size.width) {
    throw new Failure(`Line ${after.number} is a row too many for a board ${size.height} high.`);
  }
  return { place, board: boardOf(size, rows, place) };
}

function boardOf(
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
