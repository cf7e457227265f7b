import { isMbf, looksLikeMbf, parseMbf } from './boards/mbf.ts';
import { attempt, FormatError } from './error.ts';
import { boardFile, type GameFile } from './game-file.ts';
import { MAX_FILE_BYTES } from './limits.ts';
import { parseText } from './parse-text.ts';
import { isAvf, isCutAvf, parseAvf, startsLikeAvf } from './replays/readers/avf.ts';
import { parseEarlyMvf, startsLikeEarlyMvf } from './replays/readers/early-mvf.ts';
import { parseEvf, startsLikeEvf } from './replays/readers/evf.ts';
import { isMvf, parseMvf } from './replays/readers/mvf.ts';
import { isRmv, parseRmv } from './replays/readers/rmv.ts';
import { decodeText } from './text.ts';
import { unknownBinary, unknownText, unreadByContent, unreadByName } from './unread.ts';

/** Text has none of these, apart from the escape that begins a terminal's colours. */
const CONTROL_CODE = /[^\P{Cc}\s\x7f-\x9f](?!\[[\d;]{0,20}m)/u;
/** DOS programs end a text with Ctrl+Z. */
const END_OF_FILE_MARK = /\cZ$/;

/**
 * Reads a file or pasted text. The format is found from the content. The file's name only helps
 * to say what an unreadable file is.
 */
export function parseFile(content: Uint8Array | string, name = ''): GameFile | FormatError {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  if (bytes.length > MAX_FILE_BYTES) {
    const megabytes = MAX_FILE_BYTES / 2 ** 20;
    const tooLarge = `The file is over the limit of ${megabytes} MB.`;
    return (
      unreadByContent(bytes, '') ?? new FormatError(tooLarge, { code: 'too-large', megabytes })
    );
  }
  const file = attempt(() => parseAny(bytes));
  return file instanceof FormatError ? (unreadByName(name) ?? file) : file;
}

function parseAny(bytes: Uint8Array): GameFile {
  if (isMbf(bytes)) return mbfFile(bytes);
  if (isRmv(bytes)) return parseRmv(bytes);
  if (isAvf(bytes)) return parseAvf(bytes);
  if (isMvf(bytes)) return parseMvf(bytes);
  if (startsLikeEvf(bytes)) return parseEvf(bytes);
  if (startsLikeEarlyMvf(bytes)) return parseEarlyMvf(bytes);

  const text = decodeText(bytes).replace(END_OF_FILE_MARK, '');
  const unread = unreadByContent(bytes, text);
  if (unread) throw unread;
  const isBinary = CONTROL_CODE.test(text);
  const file = isBinary
    ? (parseDamagedBinary(bytes) ?? parseText(text))
    : (parseText(text) ?? parseDamagedBinary(bytes));
  if (file) return file;
  throw isBinary ? unknownBinary() : unknownText(text);
}

/** A whole MBF or AVF file never gets here: this chooses the best message for a damaged one. */
function parseDamagedBinary(bytes: Uint8Array): GameFile | null {
  if (looksLikeMbf(bytes) && !isCutAvf(bytes)) return mbfFile(bytes);
  return startsLikeAvf(bytes) ? parseAvf(bytes) : null;
}

function mbfFile(bytes: Uint8Array): GameFile {
  return boardFile('mbf', { minefield: parseMbf(bytes), start: null });
}
