// Minesweeper Arbiter's replays. The format has no official description and no magic number.
import type { BoardSize } from '@sappers/model';
import { readMineList } from '../boards/mine-list.ts';
import { ByteReader, charactersOf } from '../byte-reader.ts';
import { FormatError } from '../error.ts';
import { decodeText } from '../text.ts';
import {
  replayOfMouse,
  SQUARE_SIZE,
  type MouseCode,
  type MouseEvent,
  type Recording,
} from './mouse.ts';

const LEVEL_OFFSET = 5;
const CUSTOM_LEVEL = 6;
const LEVELS = new Map<number, BoardSize>([
  [3, { width: 8, height: 8, mines: 10 }],
  [4, { width: 16, height: 16, mines: 40 }],
  [5, { width: 30, height: 16, mines: 99 }],
]);
/** Arbiter stopped at 0.52. */
const NEWEST_VERSION = 52;

/** Such as `[0|17.4.2018.19:45:57:5503|17.19:46:00:5576|HS|B28T4.07]`. */
const SUMMARY = /\[[0-3]\|[ -\\^-~]{0,200}\]/;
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

export function parseAvf(bytes: Uint8Array): Recording {
  const reader = new ByteReader(bytes, 'AVF replay');
  const minefield = readMineList(reader, readSize(reader), (row, column) => [column - 1, row - 1]);

  const summary = SUMMARY.exec(charactersOf(bytes.subarray(reader.offset)));
  if (!summary) throw reader.cutShort('the summary that follows the mines');
  const marks = bytes[reader.offset + summary.index - 2] === MARKS_ON;
  reader.offset += summary.index + summary[0].length;

  skipFiller(reader);
  const replay = replayOfMouse(minefield, readEvents(reader), marks);
  return { replay, player: playerIn(bytes.subarray(reader.offset)) };
}

function readSize(reader: ByteReader): BoardSize {
  const level = LEVELS.get(reader.take(LEVEL_OFFSET + 1, 'the header').getUint8(LEVEL_OFFSET));
  if (level) return level;
  const size = reader.take(4, 'the header');
  return { width: size.getUint8(0) + 1, height: size.getUint8(1) + 1, mines: size.getUint16(2) };
}

/** The first event is known by its place near the left edge and its time in the first second. */
function skipFiller(reader: ByteReader): void {
  const { bytes } = reader;
  while ((bytes[reader.offset + 1] ?? 0) > 1 || bytes[reader.offset + 2] !== 1) {
    reader.take(1, 'the bytes before the mouse events');
  }
}

function* readEvents(reader: ByteReader): Generator<MouseEvent> {
  for (;;) {
    const event = reader.take(EVENT_BYTES, 'the mouse events');
    // Each field's two bytes lie apart.
    const field = (high: number, low: number): number =>
      event.getUint8(high) * 256 + event.getUint8(low);
    const second = field(6, 2);
    if (second === 0) return;
    const code = CODES.get(event.getUint8(0));
    if (!code) {
      throw new FormatError(
        `The AVF replay is damaged at byte ${reader.offset - EVENT_BYTES}: ` +
          `${event.getUint8(0)} is no mouse event.`,
      );
    }
    yield {
      code,
      timeMs: (second - 1) * 1000 + event.getUint8(4) * 10,
      x: Math.floor(field(1, 3) / SQUARE_SIZE),
      y: Math.floor(field(5, 7) / SQUARE_SIZE),
    };
  }
}

/** The file ends with the name and the program's banner, each after a carriage return. */
function playerIn(trailer: Uint8Array): string | null {
  const banner = charactersOf(trailer).lastIndexOf('\rMinesweeper Arbiter');
  if (banner < 1) return null;
  const name = trailer.subarray(trailer.lastIndexOf(0x0d, banner - 1) + 1, banner);
  // Arbiter writes the name in the system's code page, and most of its players are Chinese.
  return decodeText(name, 'gbk').trim() || null;
}
