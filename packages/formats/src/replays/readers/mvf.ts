// Minesweeper Clone's replays from 0.97 on, which have a header and shuffled samples.
import { readSizeAndMines } from '../../boards/mine-list.ts';
import { ByteReader, charactersOf } from '../../byte-reader.ts';
import type { GameFile } from '../../game-file.ts';
import { decodeText } from '../../text.ts';
import { MouseGame } from './mouse-game.ts';
import { bitOrder, playSample, unshuffle } from './mvf-samples.ts';
import { otherRules } from './shared-codes.ts';
import type { StatedEnding } from './stated-ending.ts';

const BANNER = '\x11Minesweeper Clone';
/** The last digit of the banner's copyright years tells the releases apart. */
const YEAR_OFFSET = 27;
const CHEAT_MODE = 4;

interface Release {
  /** Where the game's date is, which the rest follows. */
  readonly dateOffset: number;
  readonly isV097: boolean;
}

const V097: Release = { dateOffset: 74, isV097: true };
const V2007: Release = { dateOffset: 71, isV097: false };
/** A modified 0.97 that writes no banner. */
const V097_WITHOUT_BANNER: Release = { dateOffset: 7, isV097: true };
const RELEASES = new Map([
  ['5', V097],
  ['6', V2007],
  ['7', V2007],
  ['8', V097],
]);

export function isMvf(bytes: Uint8Array): boolean {
  if (hasBanner(bytes)) return true;
  const [month = 0, day = 0, high = 0, low = 0] = bytes.subarray(V097_WITHOUT_BANNER.dateOffset);
  const year = high * 256 + low;
  const isDate = month >= 1 && month <= 12 && day <= 31 && year >= 2000 && year <= 2100;
  return bytes[0] === 0 && bytes[1] === 0 && isDate;
}

export function parseMvf(bytes: Uint8Array): GameFile {
  const reader = new ByteReader(bytes, 'MVF');
  const { dateOffset, isV097 } = releaseOf(reader);
  reader.offset = dateOffset;
  reader.skip(7 + 1); // The date and the level.
  if (reader.unsigned(1) === CHEAT_MODE) throw otherRules('cheat mode');
  const stated = isV097 ? readFigures(reader) : { timeMs: reader.unsigned(3) };
  const questionMarks = reader.unsigned(1) > 0;
  const game = new MouseGame(readSizeAndMines(reader, 1), { questionMarks });
  reader.part = "the player's name";
  const player = decodeText(reader.take(reader.unsigned(1)), 'gbk').trim();

  reader.part = 'the mouse events';
  const sampleBytes = isV097 ? 5 : 6;
  const order = bitOrder(reader.unsigned(2), sampleBytes);
  for (let left = reader.unsigned(3); left > 0 && game.isPlaying; left--) {
    playSample(game, unshuffle(reader.take(sampleBytes), order));
  }
  return game.toFile('mvf', player, stated);
}

function hasBanner(bytes: Uint8Array): boolean {
  return charactersOf(bytes.subarray(0, BANNER.length)) === BANNER;
}

function releaseOf(reader: ByteReader): Release {
  if (!hasBanner(reader.bytes)) return V097_WITHOUT_BANNER;
  reader.skip(YEAR_OFFSET);
  const release = RELEASES.get(charactersOf(reader.take(1)));
  if (release) return release;
  throw reader.damaged(YEAR_OFFSET, 'it names no known release of Minesweeper Clone');
}

/** 0.97 stores its time, the board's 3BV, the 3BV solved, and three counts of clicks. */
function readFigures(reader: ByteReader): StatedEnding {
  const timeMs = reader.unsigned(2) * 1000 + reader.unsigned(1) * 10;
  const [bbbv, solved] = [reader.unsigned(2), reader.unsigned(2)];
  reader.skip(3 * 2);
  return { timeMs, outcome: bbbv > 0 && solved === bbbv ? 'won' : undefined };
}
