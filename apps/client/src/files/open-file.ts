import { FormatError, MAX_FILE_BYTES, parseFile } from '@sappers/formats';
import { navigate } from '../app/router.ts';
import type { Wording } from '../language/translated.ts';
import { inFile, noteText } from '../strings/file-notes.ts';
import { files } from '../strings/files.ts';
import { opened } from './opened-file.ts';

/** Goes to the page that shows this file or text, or else says what is wrong with it. */
export async function openFile(source: File | string): Promise<Wording | null> {
  const content = typeof source === 'string' ? source : await bytesOf(source);
  if (content === null) return () => files.drop.unreadable;
  const name = typeof source === 'string' ? null : source.name;
  const file = parseFile(content, name ?? '');
  if (file instanceof FormatError)
    return () => (name === null ? noteText(file) : inFile(name, noteText(file)));
  opened.current = { file, name };
  navigate('replay');
  return null;
}

/** One byte past the limit is enough to be refused. */
async function bytesOf(file: File): Promise<Uint8Array | null> {
  try {
    return new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
  } catch {
    return null;
  }
}
