// Viennasweeper's replays, versions 1 and 2.
import { readSizeAndMines } from '../../boards/mine-list.ts';
import { ByteReader, charactersOf } from '../../byte-reader.ts';
import { FormatError } from '../../error.ts';
import type { GameFile } from '../../game-file.ts';
import { decodeText } from '../../text.ts';
import { SQUARE_SIZE } from '../mouse.ts';
import { MouseGame } from './mouse-game.ts';
import { checkMode, mouseCodeOf } from './shared-codes.ts';
import type { StatedEnding } from './stated-ending.ts';

const MAGIC = '*rmv';
/** Version 1 measures from the window's corner, and this is where the board is in the window. */
const BOARD_IN_WINDOW = { x: 12, y: 56 };

const CLOCK_CHANGE = 0;
const FIRST_DISPLAY_EVENT = 9;
const LAST_DISPLAY_EVENT = 27;
const SHORT_MOVE = 28;
const ENDINGS = new Map<number, StatedEnding['outcome']>([
  [15, 'lost'],
  [16, 'won'],
  [17, undefined],
]);

export function isRmv(bytes: Uint8Array): boolean {
  return charactersOf(bytes.subarray(0, MAGIC.length + 1)) === `${MAGIC}\0`;
}

export function parseRmv(bytes: Uint8Array): GameFile {
  const reader = new ByteReader(bytes, 'RMV');
  reader.skip(MAGIC.length);
  const version = reader.unsigned(2);
  if (version !== 1 && version !== 2) {
    throw new FormatError(
      `This is an RMV replay of version ${version}, and Sappers reads 1 and 2.`,
      { code: 'unread-version', format: 'RMV', version },
    );
  }
  const isV1 = version === 1;
  reader.skip(isV1 ? 4 : 6); // The file's size, which version 2 puts after the program's id.
  const lengths = {
    result: isV1 ? reader.unsigned(2) : 0,
    banner: reader.unsigned(2),
    player: reader.unsigned(2),
    board: reader.unsigned(2),
    flags: reader.unsigned(2),
    properties: reader.unsigned(2),
    extensions: isV1 ? 0 : reader.unsigned(2),
  };
  reader.skip(4 + 2); // The lengths of the events and of the checksum.
  reader.skip(lengths.result + lengths.banner);

  const name = readName(reader);
  reader.skip(4); // When the board was made.
  const minefield = readSizeAndMines(reader, 0);
  reader.part = 'the settings';
  const flags = reader.take(lengths.flags > 0 ? 2 * reader.unsigned(2) : 0);
  const properties = reader.take(lengths.properties);
  reader.skip(lengths.extensions);

  const [marks = 0, , mode = 0, , isUtf8InV1 = 0, , squareSizeInV2 = 0] = properties;
  checkMode(mode);
  const squareSize = isV1 ? SQUARE_SIZE : squareSizeInV2;
  if (squareSize === 0) throw reader.damaged(reader.offset, 'its cells have no size');
  const game = new MouseGame(minefield, { questionMarks: marks > 0, squareSize });
  for (let at = 0; at < flags.length; at += 2) {
    game.flagInAdvance((flags[at] ?? 0) * squareSize, (flags[at + 1] ?? 0) * squareSize);
  }
  const stated = play(reader, game, isV1 ? BOARD_IN_WINDOW : { x: 0, y: 0 });
  const player = decodeText(name, isV1 && !isUtf8InV1 ? 'windows-1252' : 'utf-8');
  return game.toFile('rmv', player.trim(), stated);
}

/** The name is the first of the player's fields. */
function readName(reader: ByteReader): Uint8Array {
  const fields = Array.from({ length: reader.unsigned(2) }, () => reader.take(reader.unsigned(1)));
  return fields[0] ?? new Uint8Array();
}

/** The list closes with the game's ending, which matters only if the moves don't reach one. */
function play(reader: ByteReader, game: MouseGame, corner: { x: number; y: number }): StatedEnding {
  reader.part = 'the mouse events';
  let timeMs = 0;
  while (game.isPlaying) {
    const event = reader.unsigned(1);
    const code = mouseCodeOf(event);
    if (code) {
      timeMs = reader.unsigned(3);
      reader.skip(1); // The buttons that are down.
      const x = reader.signed16() - corner.x;
      const y = reader.signed16() - corner.y;
      game.handle(code, timeMs, x, y);
    } else if (event === SHORT_MOVE) {
      timeMs += reader.unsigned(1);
      // Only its time matters: the next press or release has its whole position.
      reader.skip(1);
      game.handle('mv', timeMs, 0, 0);
    } else if (ENDINGS.has(event)) {
      return { outcome: ENDINGS.get(event), timeMs: reader.unsigned(3) };
    } else if (event === CLOCK_CHANGE) {
      reader.skip(4);
    } else if (event >= FIRST_DISPLAY_EVENT && event <= LAST_DISPLAY_EVENT) {
      reader.skip(2);
    } else {
      throw reader.damaged(reader.offset - 1, `${event} is no event`);
    }
  }
  return {};
}
