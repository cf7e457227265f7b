import type { Minefield } from '@sappers/model';
import { isJsonBoard, parseJsonBoard } from './boards/json.ts';
import { hasLayout, isBoardLink, parseLink } from './boards/link.ts';
import { hexLinesIn, parseMbfHex, startsLikeHex } from './boards/mbf.ts';
import { isMineFile, parseMineFile } from './boards/mine-file.ts';
import { isGameId, parseGameId } from './boards/tatham.ts';
import { attempt, FormatError } from './error.ts';
import { boardFile, type GameFile } from './game-file.ts';
import type { Format } from './names.ts';
import { withoutFences, withPlainFences } from './pasted/fences.ts';
import { findCode, findEmptyLink } from './pasted/find-code.ts';
import { findHex } from './pasted/find-hex.ts';
import { parseGrid } from './pasted/parse-grid.ts';
import { isRawvf, parseRawvf } from './replays/readers/rawvf.ts';

/** The line of `sappers inspect` with the player's name, which may look like anything. */
const PLAYER = /^Player {6}.*/m;
/** The colours of a terminal's output. */
const COLOUR = new RegExp(String.raw`\x1b\[[\d;]{0,20}m`, 'g');
/** A line of hex as it is usually written, which no row of a grid looks like. */
const SPACED_HEX = /^[ \t]{0,9}(?:[0-9a-f]{2} ){3}[0-9a-f]{2}[0-9a-f \t\u00a0\ufffd]*$/im;

/** Reads the formats that are text. Null if it has nothing like a board in it. */
export function parseText(pasted: string): GameFile | null {
  const plain = pasted.replace(COLOUR, '');
  if (isRawvf(plain) && !isMineFile(plain)) return parseRawvf(plain);
  const fenced = withPlainFences(plain.replace(PLAYER, 'Player'));
  const text = withoutFences(fenced);
  if (isJsonBoard(text)) return parseJsonBoard(text);
  if (isMineFile(text)) return parseMineFileOrGrid(text, fenced);
  return (
    parseWholeCode(text, fenced) ??
    parseCodeAndGrid(text, fenced) ??
    findEmptyLink(text) ??
    parseDamaged(text)
  );
}

const board = (format: Format, minefield: Minefield): GameFile =>
  boardFile(format, { minefield, start: null });

/** What a reader gives if it succeeds, and null if it doesn't. */
function tried(read: () => GameFile | null): GameFile | null {
  const file = attempt(read);
  return file instanceof FormatError ? null : file;
}

/** A header such as `1x2x1` is also a row of numbers, with x for a mine. */
function parseMineFileOrGrid(text: string, fenced: string): GameFile {
  const minefield = attempt(() => parseMineFile(text));
  if (!(minefield instanceof FormatError)) return board('mine', minefield);
  const grid = tried(() => parseGrid(fenced));
  if (grid) return grid;
  throw minefield;
}

/** A game ID or hex that is whole, whatever white space has got into it. */
function parseWholeCode(text: string, fenced: string): GameFile | null {
  if (isGameId(text)) return tried(() => boardFile('tatham', parseGameId(text)));
  if (SPACED_HEX.test(text)) return tried(() => board('mbf-hex', parseMbfHex(hexLinesIn(text))));
  const hex = tried(() => board('mbf-hex', parseMbfHex(text)));
  // Rows of ones and zeros may happen to be valid hex, but nobody writes hex that way.
  const mayBeGrid = hex && !/[2-9a-f]/i.test(text);
  return (mayBeGrid ? tried(() => parseGrid(fenced)) : null) ?? hex;
}

/** `sappers generate` prints both a grid and its game ID. They have to agree. */
function parseCodeAndGrid(text: string, fenced: string): GameFile | null {
  const code = attempt(() => findCode(fenced) ?? findHex(fenced));
  if (code === null) return SPACED_HEX.test(text) ? null : parseGrid(fenced);
  if (code instanceof FormatError) {
    // A link with spaces in it is still whole if nothing else is there.
    const isLink = isBoardLink(text) && hasLayout(text);
    const spaced = isLink ? tried(() => board('link', parseLink(text))) : null;
    if (spaced) return spaced;
    throw code;
  }
  const grid = tried(() => parseGrid(code.rest));
  if (!grid || rowsOf(grid) === rowsOf(code.file)) return code.file;
  throw new FormatError(
    'The rows and the link, game ID or hex here are different boards. Give one.',
    { code: 'several-boards' },
  );
}

const rowsOf = (file: GameFile): string => file.layout.minefield.toRows().join();

/** Nothing whole was found, so the reader of what the text starts like gets to say why. */
function parseDamaged(text: string): GameFile | null {
  if (isGameId(text)) return boardFile('tatham', parseGameId(text));
  if (startsLikeHex(text)) return board('mbf-hex', parseMbfHex(text));
  return SPACED_HEX.test(text) ? board('mbf-hex', parseMbfHex(hexLinesIn(text))) : null;
}
