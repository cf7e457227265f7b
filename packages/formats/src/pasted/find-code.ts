// Finds a board link or a game ID, alone or in a sentence.
import { isBoardLink, parseLink } from '../boards/link.ts';
import { parseGameId } from '../boards/tatham.ts';
import { attempt, FormatError } from '../error.ts';
import { boardFile, type GameFile } from '../game-file.ts';
import { allLinesOf, trim } from '../text.ts';

/** A word, without the brackets, quotes and emphasis that may be around it. */
const WORD = /[^\s\ufffd<>()[\]"'“”*|]+/g;
const GAME_ID = /^(?:https?:[^#]*#)?\d{1,9}x\d{1,9}(?:n\d{1,9})?a?(?:[:#]|%23)\w/i;
const PUNCTUATION = /[.,;:!?…]{1,9}$/;

/** Null if the text has neither. */
export function findCode(text: string): GameFile | null {
  let found: RegExpExecArray | null = null;
  for (const word of text.matchAll(WORD)) {
    if (!isBoardLink(word[0]) && !GAME_ID.test(word[0])) continue;
    // Markdown repeats a link, as [link](link).
    if (found && found[0] !== word[0]) {
      throw new FormatError('There is more than one link or game ID here. Give one.');
    }
    found ??= word;
  }
  if (!found) return null;

  const wrapped = found[0] + continuationOf(text.slice(found.index + found[0].length));
  const file = attempt(() => parseCode(wrapped));
  if (!(file instanceof FormatError)) return file;
  // Without its m=, a link would read as an empty board.
  if (!/m=/i.test(found[0]) && /m=/i.test(wrapped)) throw file;
  return parseCode(found[0]);
}

/** Mail and chat programs wrap a long link onto lines that hold nothing else. */
function continuationOf(rest: string): string {
  const pieces: string[] = [];
  for (const line of allLinesOf(rest)) {
    const piece = trim(line.text);
    if (line.number === 1 ? piece !== '' : !/^[\w&=;,]+$/.test(piece)) break;
    pieces.push(piece);
  }
  return pieces.join('');
}

function parseCode(word: string): GameFile {
  const code = word.replace(PUNCTUATION, '');
  if (!isBoardLink(code)) return boardFile('tatham', parseGameId(code));
  return boardFile('link', { minefield: parseLink(code), start: null });
}
