// Metasweeper's replays, versions 0 to 4. The format has no magic number.
import { cellCount, Minefield, type BoardSize } from '@sappers/model';
import { unpackBits } from '../../boards/bits.ts';
import { ByteReader, toSigned } from '../../byte-reader.ts';
import { FormatError } from '../../error.ts';
import type { GameFile } from '../../game-file.ts';
import { decodeText } from '../../text.ts';
import type { MouseCode } from '../mouse.ts';
import { MouseGame } from './mouse-game.ts';
import { checkMode, mouseCodeOf } from './shared-codes.ts';

const NEWEST_VERSION = 4;
/** A later version is still recognised, so that it can be refused by name. */
const NEWEST_PLAUSIBLE_VERSION = 8;
const SMALLEST_SQUARE = 5;
/** Bits of the header's second byte. */
const WON = 0x80;
const CONVERTED = 0x08;

const END = 0;
const FLAG_IN_ADVANCE = 8;
const END_WITHOUT_CHECKSUM = 255;
/** The events that version 4 adds. */
const FIRST_STATE_EVENT = 81;
const FIRST_BOARD_EVENT = 100;
const NUMBER_METRIC = 200;
const TEXT_METRIC = 201;
const PAUSE = 255;

/** Version 3 put a byte of settings before the size. */
const sizeOffset = (version: number): number => (version < 3 ? 2 : 3);

/** Whether the header makes sense as EVF. */
export function startsLikeEvf(bytes: Uint8Array): boolean {
  const [version = 0] = bytes;
  const header = bytes.subarray(sizeOffset(version));
  const [height = 0, width = 0, high = 0, low = 0, squareSize = 0, modeHigh] = header;
  const mines = high * 256 + low;
  return (
    version <= NEWEST_PLAUSIBLE_VERSION &&
    mines > 0 &&
    mines < width * height &&
    squareSize >= SMALLEST_SQUARE &&
    (modeHigh === 0 || modeHigh === 255)
  );
}

export function parseEvf(bytes: Uint8Array): GameFile {
  const reader = new ByteReader(bytes, 'EVF');
  const version = reader.unsigned(1);
  if (version > NEWEST_VERSION) {
    throw new FormatError(
      `This looks like an EVF replay of version ${version}, and Sappers reads up to ${NEWEST_VERSION}.`,
      { code: 'unread-version', format: 'EVF', version },
    );
  }
  const summary = reader.unsigned(1);
  // The settings have a bit for question marks, but real games replay only with marks off.
  reader.offset = sizeOffset(version);
  const size = { height: reader.unsigned(1), width: reader.unsigned(1), mines: reader.unsigned(2) };
  const squareSize = reader.unsigned(1);
  checkMode(reader.unsigned(2));
  reader.skip(2); // The 3BV.
  const timeMs = reader.unsigned(version < 4 ? 3 : 4);
  const player = version < 4 ? readPlayerV3(reader, version) : readPlayerV4(reader, summary);

  const game = new MouseGame(readBoard(reader, size), { squareSize });
  reader.part = 'the mouse events';
  if (version < 4) playV3(reader, game);
  else playV4(reader, game);
  const outcome = summary & WON ? 'won' : undefined;
  return game.toFile('evf', decodeText(player).trim(), { outcome, timeMs });
}

function skipStrings(reader: ByteReader, count: number): void {
  for (let index = 0; index < count; index++) reader.untilZero();
}

function readPlayerV3(reader: ByteReader, version: number): Uint8Array {
  skipStrings(reader, 1); // The program.
  const player = reader.untilZero();
  // Contest, player's id, start, end and country, and from version 2 the device.
  skipStrings(reader, version < 2 ? 5 : 6);
  return player;
}

function readPlayerV4(reader: ByteReader, summary: number): Uint8Array {
  reader.skip(2 + 8 + 8); // Country, start and end.
  skipStrings(reader, summary & CONVERTED ? 3 : 1); // The program, and what converted the file.
  const player = reader.untilZero();
  skipStrings(reader, 2); // Contest and player's id.
  reader.skip(reader.unsigned(2)); // The device.
  return player;
}

function readBoard(reader: ByteReader, size: BoardSize): Minefield {
  reader.part = 'the board';
  const { offset } = reader;
  const cells = cellCount(size);
  const minefield = new Minefield(size, unpackBits(reader.take(Math.ceil(cells / 8)), 8, cells));
  if (minefield.mines === size.mines) return minefield;
  throw reader.damaged(offset, `the board has ${minefield.mines} mines, not ${size.mines}`);
}

/** Up to version 3, an event has its whole time and position. */
function playV3(reader: ByteReader, game: MouseGame): void {
  while (game.isPlaying) {
    const event = reader.unsigned(1);
    if (event === END || event === END_WITHOUT_CHECKSUM) return;
    const code = codeOf(event, reader, game);
    const [timeMs, x, y] = [reader.unsigned(3), reader.unsigned(2), reader.unsigned(2)];
    if (code) game.handle(code, timeMs, x, y);
    else game.flagInAdvance(x, y);
  }
}

/** In version 4, an event has the differences from the one before. */
function playV4(reader: ByteReader, game: MouseGame): void {
  skipStrings(reader, reader.unsigned(2)); // The names of the metrics.
  let [timeMs, x, y] = [0, 0, 0];
  while (game.isPlaying) {
    const event = reader.unsigned(1);
    if (event === END) return;
    if (event === PAUSE) {
      timeMs += reader.unsigned(2);
    } else if (event >= FIRST_STATE_EVENT && event <= TEXT_METRIC) {
      timeMs += reader.unsigned(1);
      skipDetails(reader, event);
    } else {
      const code = codeOf(event, reader, game);
      timeMs += reader.unsigned(1);
      x = toSigned(x + reader.signed16(), 16);
      y = toSigned(y + reader.signed16(), 16);
      if (code) game.handle(code, timeMs, x, y);
      else game.flagInAdvance(x, y);
    }
  }
}

/** What follows the time in an event that isn't the mouse's. */
function skipDetails(reader: ByteReader, event: number): void {
  if (event === TEXT_METRIC) {
    reader.skip(2);
    reader.untilZero();
  } else if (event >= FIRST_BOARD_EVENT) {
    reader.skip(event === NUMBER_METRIC ? 2 + 8 : 4);
  }
}

/** Null for a flag placed in advance. Events 9 to 12 depend on which buttons are down. */
function codeOf(event: number, reader: ByteReader, { held }: MouseGame): MouseCode | null {
  switch (event) {
    case FLAG_IN_ADVANCE:
      return null;
    case 9:
      return held.left ? 'rc' : 'lc';
    case 10:
      return held.left ? 'lr' : 'lc';
    case 11:
      return held.right ? 'rr' : 'rc';
    case 12:
      return held.middle ? 'mr' : 'mc';
    default: {
      const code = mouseCodeOf(event);
      if (code) return code;
      throw reader.damaged(reader.offset - 1, `${event} is no event`);
    }
  }
}
