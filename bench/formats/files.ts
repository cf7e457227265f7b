// Files of a chosen size, each as costly to read as its format allows.
import { FormatError, makeBoardFile, type BoardFormat } from '@sappers/formats';
import { cellAt, columnOf, layMines, neighbours, rowOf, type Cell } from '@sappers/model';
import { bitOrder } from '../../packages/formats/src/replays/readers/mvf-samples.ts';
import { seededRandom } from '../sampling.ts';

export const random = seededRandom('formats');

/** A number with too many flags is chorded for ever, so that every event is a move. */
const RAWVF_START =
  'Width:3\nHeight:3\nMines:1\nBoard:\n*00\n000\n000\n0 lr(16 16)\n0 rc(0 0)\n0 rc(0 16)\n';
const AVF_START = Buffer.from('4....\x06\x02\x02\0\x01\x01\x01..[3|B1T1.00]', 'latin1');
const avfEvent = (code: number, y = 16): Buffer => Buffer.from([code, 0, 1, 16, 0, 0, 0, y]);

const zeros = (count: number): number[] => Array<number>(count).fill(0);

function filled(start: Buffer | string, repeated: Buffer | string, bytes: number): Buffer {
  const count = Math.floor((bytes - start.length) / repeated.length);
  return Buffer.concat([Buffer.from(start), Buffer.alloc(count * repeated.length, repeated)]);
}

/** At 4 MB this is the largest board, 1,000×1,000, with blank lines to make up the size. */
function board(format: BoardFormat, bytes: number): Buffer {
  const height = Math.floor((1000 * bytes) / 2 ** 22);
  const minefield = layMines({ width: 1000, height, mines: 200 * height }, random, null);
  const content = makeBoardFile(format, { minefield, start: null });
  if (content instanceof FormatError) throw content;
  return filled(Buffer.from(content), '\n', bytes);
}

/** A 3×3 board with a mine at A1, whose centre is revealed and then chorded for ever. */
function evf3(bytes: number): Buffer {
  const header = [3, 0, 0, 3, 3, 0, 1, 16, 0, 0, 0, 1, ...zeros(11), 0x80, 0];
  const event = (code: number): number[] => [code, 0, 0, 0, 0, 16, 0, 16];
  const events = filled(Buffer.from([...header, ...event(3)]), Buffer.from(event(7)), bytes - 1);
  return Buffer.concat([events, Buffer.of(0)]);
}

/**
 * Each mine in turn gets a right click and then a chord on all sides, so that no chord repeats the
 * one before it on its cell. One event in four only moves, which keeps within the limit on clicks.
 */
function evf4(bytes: number): Buffer {
  const grid = { width: 128, height: 128 };
  // A mine at every odd column of every odd row.
  const board = zeros(128 * 16).map((_, byte) => (byte & 16 ? 0x55 : 0));
  const file = Buffer.alloc(bytes);
  const header = [4, 0, 0, 128, 128, 16, 0, 16, 0, 0, 0, 1, ...zeros(28), ...board, 0, 0];
  file.set(header);
  let [offset, events, last] = [header.length, 0, 0];
  const write = (code: number, cell: Cell): void => {
    if (offset + 6 >= bytes) return;
    file.set([code, 9], offset);
    file.writeInt16BE(16 * (columnOf(grid, cell) - columnOf(grid, last)), offset + 2);
    file.writeInt16BE(16 * (rowOf(grid, cell) - rowOf(grid, last)), offset + 4);
    [offset, last] = [offset + 6, cell];
    if (++events % 4 === 3) write(1, cell);
  };
  const [reveal, flag, chord] = [3, 4, 7];
  for (let cell = 0; cell < 126 * 128; cell++) {
    if (columnOf(grid, cell) % 2 === 0 || rowOf(grid, cell) % 2 === 0) write(reveal, cell);
  }
  while (offset + 6 < bytes) {
    const mine = cellAt(grid, 1 + 2 * random(60), 1 + 2 * random(60));
    write(flag, mine);
    for (const cell of neighbours(grid, mine)) write(chord, cell);
  }
  return file;
}

function rmv(bytes: number): Buffer {
  const lengths = [0, 0, 0, 2, 0, 10, 0, 0, 0, 7, 0, 0, ...zeros(6)];
  const sections = [0, 0, ...zeros(4), 3, 3, 0, 1, 0, 0, ...zeros(6), 16];
  const event = (code: number): number[] => [code, 0, 0, 0, 0, 0, 16, 0, 16];
  const start = [...Buffer.from('*rmv'), 0, 2, ...zeros(6), ...lengths, ...sections, ...event(3)];
  const events = filled(Buffer.from(start), Buffer.from(event(7)), bytes - 4);
  return Buffer.concat([events, Buffer.of(17, 0, 0, 0)]);
}

/** The middle button goes down and up for ever, 16 pixels from the top and from the left. */
function mvf(bytes: number): Buffer {
  const order = bitOrder(0, 5);
  const sample = (...bits: number[]): number[] =>
    [0, 1, 2, 3, 4].map((byte) =>
      [...bits, 3 + 4, 12 + 4]
        .map((bit) => order[bit] ?? 0)
        .reduce((sum, place) => sum + (place >> 3 === byte ? 1 << (place & 7) : 0), 0),
    );
  const [middle, left] = [1, 2];
  const samples = Buffer.from([...sample(middle), ...sample()]);
  const count = 2 * Math.floor((bytes - 120) / samples.length);
  const banner = Buffer.from('\x11Minesweeper Clone\x092004-2005'.padEnd(74));
  const header = [...zeros(23), 3, 3, 0, 1, 1, 1, 0, 0, 0, count >> 16, count >> 8, count];
  const start = [...banner, ...header, ...sample(left), ...sample()];
  return filled(Buffer.from(start), samples, bytes);
}

function earlyMvf(bytes: number): Buffer {
  const sample = (buttons: number): number[] => [0, 0, buttons, 0, 16, 0, 16, 0];
  const start = Buffer.from([8, 8, 0, 1, 0, 0, 0, 0, ...sample(1), ...sample(0)]);
  const samples = filled(start, Buffer.from([...sample(2), ...sample(0)]), bytes - 13);
  return Buffer.concat([samples, Buffer.from('\0\0\x000123456789')]);
}

/** A spreadsheet's copy of the largest board, with every cell in quotes. */
function csv(bytes: number): Buffer {
  const rows = board('rows', bytes).toString().trim().split('\n');
  return Buffer.from(rows.map((row) => `"${row.split('').join('","')}"`).join('\n'));
}

function header(bytes: number): Buffer {
  const keys = Array.from({ length: bytes / 6 - 20 }, (_, key) =>
    key.toString(36).padStart(4, '_'),
  );
  return Buffer.from(`${keys.join(':\n')}:\n${RAWVF_START}`);
}

export const FILES: Record<string, (bytes: number) => Buffer> = {
  'RAWVF, all chords': (bytes) => filled(RAWVF_START, '0 mr(16 16)\n', bytes),
  'RAWVF, all header': header,
  'AVF, all chords': (bytes) => {
    const events = filled(
      Buffer.concat([AVF_START, avfEvent(5), avfEvent(9, 0), avfEvent(9, 32)]),
      avfEvent(65),
      bytes - 8,
    );
    return Buffer.concat([events, Buffer.alloc(8)]);
  },
  'EVF 3, all chords': evf3,
  'EVF 4, chords that differ': evf4,
  'RMV, all chords': rmv,
  'MVF 0.97, all chords': mvf,
  'MVF 0.75, all chords': earlyMvf,
  'MBF in hex': (bytes) => filled('04 03 00 01 00 00', ' \n', bytes),
  '.mine': (bytes) => board('mine', bytes),
  'Tatham ID': (bytes) => board('tatham', bytes),
  rows: (bytes) => board('rows', bytes),
  CSV: csv,
  'rows above short lines': (bytes) => filled('*.\n..\n\n', 'hi\n', bytes),
  JSON: (bytes) => {
    const rows = board('rows', bytes).toString().trim().split('\n');
    return filled(JSON.stringify({ rows }), '\n', bytes);
  },
  'link, all gaps': (bytes) => filled('?b=43&m=g88&c=', '1 ', bytes),
};
