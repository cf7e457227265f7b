import { quote } from '@sappers/formats/error';
import { linesOf } from '@sappers/formats/text';
import * as z from 'zod/mini';
import { Failure } from '../../output/failure.ts';
import { boardOf, type FoundPosition } from './position.ts';

const positionSchema = z.object({
  width: z.int(),
  height: z.int(),
  mines: z.int().check(z.minimum(0)),
  rows: z.array(z.string()),
});

const COMMENT_OR_FENCE = /^(#|\/\/|```)/;

export function looksLikeJson(text: string): boolean {
  return /^[ \t]*[[{]/m.test(text) && text.includes('"');
}

/** Reads one position, a list of them, or one on each line. */
export function* readJson(text: string): Generator<FoundPosition> {
  const whole = parseJson(text.trim());
  if (Array.isArray(whole)) {
    for (const [index, value] of whole.entries()) yield fromJson(value, `Position ${index + 1}`);
  } else if (whole !== undefined) {
    yield fromJson(whole, `Line ${linesOf(text).next().value?.number ?? 1}`);
  } else {
    for (const line of linesOf(text)) {
      if (COMMENT_OR_FENCE.test(line.text)) continue;
      const value = parseJson(line.text);
      if (value === undefined) {
        throw new Failure(`Line ${line.number} is not JSON: ${quote(line.text)}.`);
      }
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
