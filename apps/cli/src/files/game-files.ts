import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import {
  FormatError,
  layoutAsPlayed,
  MAX_FILE_BYTES,
  parseFile,
  type FileContent,
  type GameFile,
} from '@sappers/formats';
import type { Layout } from '@sappers/model';
import { existsFailure, Failure, fileFailure } from '../output/failure.ts';
import { printable } from '../output/printable.ts';
import { readBytes } from './read-bytes.ts';

const LINK_OR_GAME_ID = /(?:^|[?&])b=|^\d[\dxna]*[:#]|^https?:/i;

/** `source` is a path, `-` for standard input, or a link or game ID as it was copied. */
export async function readGameFile(source: string): Promise<GameFile> {
  const isPasted = LINK_OR_GAME_ID.test(source) && !existsSync(source);
  const file = parseFile(isPasted ? source : await readBytes(source, MAX_FILE_BYTES), source);
  const place = isPasted || source === '-' ? '' : `${source}: `;
  if (file instanceof FormatError) throw new Failure(place + file.message);
  for (const { message } of file.notes) console.error(printable(`note: ${place}${message}`));
  return file;
}

/** The board of a file. A replay's starts where its player did. */
export async function readLayout(source: string): Promise<Layout> {
  const { layout, replay } = await readGameFile(source);
  return replay ? layoutAsPlayed(replay) : layout;
}

export async function writeGameFile(
  path: string,
  content: FileContent,
  overwrite: boolean,
): Promise<void> {
  try {
    await writeFile(path, content, { flag: overwrite ? 'w' : 'wx' });
  } catch (error) {
    throw existsSync(path) && !overwrite ? existsFailure(path) : fileFailure('write', path, error);
  }
}
