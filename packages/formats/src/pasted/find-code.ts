// Finds a board link or a game ID, alone or in a sentence.
import { hasLayout, isBoardLink, parseLink } from '../boards/link.ts';
import { parseGameId } from '../boards/tatham.ts';
import { attempt, FormatError } from '../error.ts';
import { boardFile, type GameFile } from '../game-file.ts';
import { note } from '../reasons.ts';
import { allLinesOf, trim, withoutSpace } from '../text.ts';

export interface FoundCode {
  readonly file: GameFile;
  /** The text around it, where there may be a grid too. */
  readonly rest: string;
}

/** A word, without the brackets, quotes, emphasis and CJK punctuation that may be around it. */
const WORD = /(?!_)[^\s\ufffd<>()[\]"'“”*|`\u3001-\u303f\uff01-\uff65]+/g;
const GAME_ID = /^(?:https?:[^#]*#)?\d{1,9}x\d{1,9}(?:n\d{1,9})?a?(?:[:#]|%23)\w/i;
const PUNCTUATION = /[.,;:!?…_~]{1,9}$/;
/** An m= and its value, wherever wrapping has left them. */
const LAYOUT = /(?:[?&;][\s>]{0,9})?\bm[\s>]*=[\s>]*\w*/i;
/** A line with a piece of a wrapped link and nothing else, but for a mail's quoting. */
const PIECE = /^[> ]*([\w&=;,]+)[.>)`]{0,3}$/;

/** Null if the text has no game ID, and no link with mines. */
export function findCode(text: string): FoundCode | null {
  const layout = LAYOUT.exec(text);
  const word = onlyWord(text, (one) => GAME_ID.test(one) || (layout !== null && isBoardLink(one)));
  if (!word) return null;

  let [start, end] = [word.index, word.index + word[0].length];
  if (layout && isBoardLink(word[0]) && !hasLayout(word[0])) {
    // The link is split between its b= and its m=.
    start = Math.min(start, layout.index);
    end = Math.max(end, layout.index + layout[0].length);
  }
  const readTo = (last: number): FoundCode => ({
    file: parseCode(text.slice(start, last)),
    rest: `${text.slice(0, start)}link${text.slice(last)}`,
  });
  const wrapped = attempt(() => readTo(end + wrappedLength(text.slice(end))));
  return wrapped instanceof FormatError ? readTo(end) : wrapped;
}

/** The sites leave m= out of an empty board's link, but any other site's link may have a b=. */
export function findEmptyLink(text: string): GameFile | null {
  const word = onlyWord(text, isBoardLink);
  if (!word) return null;
  const wrapped = attempt(() => parseLink(joined(text.slice(word.index))));
  const goesOn = /^[\s>]*&/.test(text.slice(word.index + word[0].length));
  if (goesOn && wrapped instanceof FormatError) throw wrapped;
  const minefield = wrapped instanceof FormatError ? parseLink(joined(word[0])) : wrapped;
  const message = 'The link has no m=, so it was read as a board with no mines.';
  return boardFile('link', { minefield, start: null }, [
    note(message, { code: 'link-without-mines' }),
  ]);
}

function onlyWord(text: string, isWanted: (word: string) => boolean): RegExpExecArray | null {
  let found: RegExpExecArray | null = null;
  for (const word of text.matchAll(WORD)) {
    if (!isWanted(word[0])) continue;
    // Markdown repeats a link, as [link](link).
    if (found && found[0] !== word[0]) {
      throw new FormatError('There is more than one link or game ID here. Give one.', {
        code: 'several-boards',
      });
    }
    found ??= word;
  }
  return found;
}

/** Mail and chat programs wrap a long link onto lines that hold nothing else. */
function wrappedLength(rest: string): number {
  let length = 0;
  for (const line of allLinesOf(rest)) {
    const text = trim(line.text);
    if (line.number === 1 && text === '') continue;
    const piece = line.number === 1 ? undefined : PIECE.exec(text)?.[1];
    if (piece === undefined) break;
    length = rest.indexOf(piece, length) + piece.length;
  }
  return length;
}

const joined = (pieces: string): string =>
  withoutSpace(pieces.replaceAll('>', '')).replace(PUNCTUATION, '');

function parseCode(pieces: string): GameFile {
  const code = joined(pieces);
  if (!isBoardLink(code)) return boardFile('tatham', parseGameId(code));
  if (!hasLayout(code))
    throw new FormatError("The link's m= has come apart from the rest of it.", {
      code: 'code-cut-short',
    });
  return boardFile('link', { minefield: parseLink(code), start: null });
}
