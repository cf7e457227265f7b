// Minesweeper Clone's replays up to 0.96: an MBF board, plain samples, then a trailer.
import { readSizeAndMines } from '../../boards/mine-list.ts';
import { ByteReader } from '../../byte-reader.ts';
import { FormatError } from '../../error.ts';
import type { GameFile } from '../../game-file.ts';
import { decodeText } from '../../text.ts';
import { MouseGame } from './mouse-game.ts';
import { playSample, type Sample } from './mvf-samples.ts';

/** These releases saved no custom games. */
const SIZES = ['8x8', '16x16', '30x16'];
const SAMPLE_BYTES = 8;
const TIME_BYTES = 3;
const NAME_BYTES = 100;
const SPACE = 0x20;

interface Trailer {
  readonly offset: number;
  readonly timeMs: number;
  readonly player: string;
}

/** Whether a board of a standard size is followed by a sample from the game's first second. */
export function startsLikeEarlyMvf(bytes: Uint8Array): boolean {
  const [width, height, high = 0, low = 0] = bytes;
  const sample = bytes.subarray(4 + 2 * (high * 256 + low) + 2);
  const [seconds, hundredths = 0, buttons = 0] = sample;
  const isSample =
    sample.length >= SAMPLE_BYTES && seconds === 0 && hundredths < 100 && buttons < 8;
  return isSample && SIZES.includes(`${width ?? 0}x${height ?? 0}`);
}

export function parseEarlyMvf(bytes: Uint8Array): GameFile {
  const reader = new ByteReader(bytes, 'MVF');
  const minefield = readSizeAndMines(reader, 0);
  const game = new MouseGame(minefield, { questionMarks: reader.unsigned(1) > 0 });
  reader.skip(1);

  reader.part = 'the mouse events';
  const trailer = trailerOf(bytes);
  let last: Sample | null = null;
  let isPastStatedEnd = false;
  // With no trailer the file is cut, and the reader says so unless the game ends first.
  while (game.isPlaying && reader.offset + SAMPLE_BYTES <= (trailer?.offset ?? Infinity)) {
    const sample = readSample(reader);
    // Nothing counts the samples, and other data may follow them.
    isPastStatedEnd = sample.timeMs > (trailer?.timeMs ?? Infinity);
    if (isPastStatedEnd || (trailer && sample.timeMs < (last?.timeMs ?? 0))) break;
    playSample(game, sample);
    last = sample;
  }
  // The release that ends the game may be left out.
  if (last) playSample(game, { ...last, left: false, middle: false, right: false });
  // The trailer is found from the file's end, so a cut within it gives a wrong time.
  if (isPastStatedEnd && game.isPlaying) {
    throw new FormatError(
      'The MVF replay is cut short or damaged: its mouse events go on past the time at its end.',
      reader.damageAt(reader.offset),
    );
  }
  return game.toFile('mvf', trailer?.player ?? null, { timeMs: trailer?.timeMs });
}

function readSample(reader: ByteReader): Sample {
  const timeMs = reader.unsigned(1) * 1000 + reader.unsigned(1) * 10;
  const [buttons, x, y] = [reader.unsigned(1), reader.signed16(), reader.signed16()];
  reader.skip(1);
  const isDown = (bit: number): boolean => (buttons & bit) > 0;
  return { left: isDown(1), middle: isDown(2), right: isDown(4), timeMs, x, y };
}

/**
 * The time, a name padded with spaces, and a checksum. The checksum has 22 bytes from 0.8 on, and
 * ten digits before that. Before 0.76 there is no name.
 */
function trailerOf(bytes: Uint8Array): Trailer | null {
  const hasDigits = bytes.subarray(-10).every((byte) => byte >= 0x30 && byte <= 0x39);
  const nameEnd = bytes.length - (hasDigits ? 10 : 22);
  const name = bytes.subarray(Math.max(nameEnd - NAME_BYTES, 0), nameEnd);
  const hasName = name.length === NAME_BYTES && name.every((byte) => byte >= SPACE);
  if (!hasName && !hasDigits) return null;
  const offset = nameEnd - (hasName ? NAME_BYTES : 0) - TIME_BYTES;
  const [high = 0, low = 0, hundredths = 0] = bytes.subarray(offset);
  const player = hasName ? decodeText(name, 'gbk').trim() : '';
  return { offset, timeMs: (high * 256 + low) * 1000 + hundredths * 10, player };
}
