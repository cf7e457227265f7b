// A backup is gzipped lines of JSON: a head, a line for each row, and an end that counts them.
import { createInterface } from 'node:readline';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import { messageOf } from '../../startup-error.ts';
import type { Row } from '../connection.ts';

export interface TableRow {
  readonly table: string;
  readonly row: Row;
}

export type TableRows = AsyncIterable<TableRow>;

const headSchema = z.object({ sappers: z.literal('backup'), format: z.int().positive() });
/** JSON has no bytes, so they are written as an object. */
const bytesSchema = z
  .object({ base64: z.base64() })
  .transform(({ base64 }) => Buffer.from(base64, 'base64'));
const lineSchema = z.union([
  z.object({
    table: z.string(),
    row: z.record(z.string(), z.union([z.string(), z.number(), z.null(), bytesSchema])),
  }),
  z.object({ rows: z.int() }),
]);

/** The compressor pays for each write, so lines are handed to it in pieces of about this size. */
const PIECE_LENGTH = 64 * 1024;

export async function* makeBackupText(format: number, rows: TableRows): AsyncGenerator<string> {
  let piece = `${JSON.stringify({ sappers: 'backup', format })}\n`;
  let count = 0;
  for await (const { table, row } of rows) {
    count++;
    piece += `${JSON.stringify({ table, row: withBase64(row) })}\n`;
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = '';
  }
  yield `${piece}${JSON.stringify({ rows: count })}\n`;
}

function withBase64(row: Row): object {
  const columns = Object.entries(row).map(([name, value]): [string, unknown] => [
    name,
    value instanceof Uint8Array ? { base64: Buffer.from(value).toString('base64') } : value,
  ]);
  return Object.fromEntries(columns);
}

/** Reads the head. The rows throw, at the latest after the last one, unless the backup is whole. */
export async function parseBackup(gzipped: Readable): Promise<{ format: number; rows: TableRows }> {
  const lines = linesOf(gzipped);
  const first = await lines.next();
  const head = first.done ? undefined : headSchema.safeParse(parseJson(first.value)).data;
  if (!head) throw new Error('the file is not a Sappers backup');
  return { format: head.format, rows: parseRows(lines) };
}

async function* parseRows(lines: AsyncIterable<string>): TableRows {
  let count = 0;
  let isWhole = false;
  for await (const text of lines) {
    const line = lineSchema.safeParse(parseJson(text)).data;
    if (!line) throw new Error(`line ${count + 2} of the backup is damaged`);
    isWhole = 'rows' in line && line.rows === count;
    count++;
    if ('table' in line) yield line;
  }
  if (!isWhole) throw new Error('the backup is incomplete');
}

async function* linesOf(gzipped: Readable): AsyncGenerator<string> {
  // An error on the way also ends the last stream, and so reaches the reader of the lines.
  const input = pipeline(gzipped, createGunzip(), () => undefined);
  try {
    yield* createInterface({ input });
  } catch (error) {
    const problem = `the file is not a whole Sappers backup (${messageOf(error)})`;
    throw new Error(problem, { cause: error });
  } finally {
    input.destroy();
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
