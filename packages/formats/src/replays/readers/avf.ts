// Minesweeper Arbiter's replays. The format has no official description and no magic number.
import type { BoardSize } from '@sappers/model';
import { readMineList } from '../../boards/mine-list.ts';
import { ByteReader, charactersOf, CutShort } from '../../byte-reader.ts';
import { attempt } from '../../error.ts';
import type { GameFile } from '../../game-file.ts';
import { decodeText } from '../../text.ts';
import type { MouseCode } from '../mouse.ts';
import { MouseGame } from './mouse-game.ts';

const LEVEL_OFFSET = 5;
const CUSTOM_LEVEL = 6;
const LEVELS = new Map<number, BoardSize>([
  [3, { width: 8, height: 8, mines: 10 }],
  [4, { width: 16, height: 16, mines: 40 }],
  [5, { width: 30, height: 16, mines: 99 }],
]);
/** Arbiter stopped at 0.52. */
const NEWEST_VERSION = 52;
/** AVF has its version where MBF has its width, which is seldom more than this. */
const EXPERT_WIDTH = 30;

/** Such as `[0|17.4.2018.19:45:57:5503|17.19:46:00:5576|HS|B28T4.07]`. */
const SUMMARY = /\[[0-3]\|[ -\\^-~]{0,200}\]/;
/** The summary ends with the game's time, counted from 1. */
const STATED_SECONDS = /T(\d+)[.,](\d\d)\]/;
const MARKS_ON = 17;
const EVENT_BYTES = 8;
const CODES = new Map<number, MouseCode>([
  [1, 'mv'],
  [3, 'lc'],
  [5, 'lr'],
  [9, 'rc'],
  [11, 'sc'],
  [17, 'rr'],
  [21, 'lr'],
  [33, 'mc'],
  [65, 'mr'],
  [145, 'rr'],
  [193, 'mr'],
]);

function hasLevel(bytes: Uint8Array): boolean {
  const level = bytes[LEVEL_OFFSET] ?? 0;
  return level === CUSTOM_LEVEL || LEVELS.has(level);
}

export function isAvf(bytes: Uint8Array): boolean {
  return hasLevel(bytes) && SUMMARY.test(charactersOf(bytes));
}

/** Whether this begins as AVF would, though it may end before its summary. */
export function startsLikeAvf(bytes: Uint8Array): boolean {
  return hasLevel(bytes) && (bytes[0] ?? 0) <= NEWEST_VERSION;
}

/** Whether this is sound AVF as far as it goes, and unlikely to be the start of an MBF board. */
export function isCutAvf(bytes: Uint8Array): boolean {
  if (!startsLikeAvf(bytes) || (bytes[0] ?? 0) <= EXPERT_WIDTH) return false;
  return attempt(() => parseAvf(bytes)) instanceof CutShort;
}

export function parseAvf(bytes: Uint8Array): GameFile {
  const reader = new ByteReader(bytes, 'AVF');
  const minefield = readMineList(reader, readSize(reader), (row, column) => [column - 1, row - 1]);

  reader.part = 'the summary that follows the mines';
  const summary = SUMMARY.exec(charactersOf(bytes.subarray(reader.offset)));
  if (!summary) throw reader.cutShort();
  const questionMarks = bytes[reader.offset + summary.index - 2] === MARKS_ON;
  reader.skip(summary.index + summary[0].length);
  const [, seconds = 1, hundredths = 0] = STATED_SECONDS.exec(summary[0]) ?? [];
  const timeMs = (Number(seconds) - 1) * 1000 + Number(hundredths) * 10;

  skipFiller(reader);
  const game = new MouseGame(minefield, { questionMarks });
  play(reader, game);
  return game.toFile('avf', playerIn(bytes.subarray(reader.offset)), { timeMs });
}

function readSize(reader: ByteReader): BoardSize {
  reader.skip(LEVEL_OFFSET);
  const level = LEVELS.get(reader.unsigned(1));
  if (level) return level;
  const [width, height] = [reader.unsigned(1) + 1, reader.unsigned(1) + 1];
  return { width, height, mines: reader.unsigned(2) };
}

/** The first event is known by its place near the left edge and its time in the first second. */
function skipFiller(reader: ByteReader): void {
  const { bytes } = reader;
  reader.part = 'the bytes before the mouse events';
  while ((bytes[reader.offset + 1] ?? 0) > 1 || bytes[reader.offset + 2] !== 1) reader.skip(1);
}

function play(reader: ByteReader, game: MouseGame): void {
  reader.part = 'the mouse events';
  while (game.isPlaying) {
    const event = reader.take(EVENT_BYTES);
    const byte = (index: number): number => event[index] ?? 0;
    // The two bytes of a field are not next to each other.
    const field = (high: number, low: number): number => byte(high) * 256 + byte(low);
    const second = field(6, 2);
    if (second === 0) return;
    const code = CODES.get(byte(0));
    if (!code) throw reader.damaged(reader.offset - EVENT_BYTES, `${byte(0)} is no mouse event`);
    game.handle(code, (second - 1) * 1000 + byte(4) * 10, field(1, 3), field(5, 7));
  }
}

/** The file ends with the name and the program's banner, each after a carriage return. */
function playerIn(trailer: Uint8Array): string | null {
  const banner = charactersOf(trailer).lastIndexOf('\rMinesweeper Arbiter');
  if (banner < 1) return null;
  const name = trailer.subarray(trailer.lastIndexOf(0x0d, banner - 1) + 1, banner);
  // Arbiter writes the name in the system's code page, and most of its players are Chinese.
  return decodeText(name, 'gbk').trim();
}
