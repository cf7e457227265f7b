import { unpackBytes, type Upload } from '@sappers/protocol';
import type { Compress } from '@sappers/room';
import { deflateSync, strFromU8, strToU8 } from 'fflate';

export type PackedText = Upload['actions'];

/** The fastest level, since a large board is packed between two frames. */
export const compress: Compress = (bytes) =>
  btoa(strFromU8(deflateSync(bytes, { level: 1 }), true));

export function packText(text: string): PackedText {
  const bytes = strToU8(text);
  return { packed: compress(bytes), bytes: bytes.length };
}

export const unpackText = ({ packed, bytes }: PackedText): string =>
  strFromU8(unpackBytes(packed, bytes));
