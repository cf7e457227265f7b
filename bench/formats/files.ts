// Files of a chosen size, each as costly to read as its format allows.
import { FormatError, makeBoardFile, type BoardFormat } from '@sappers/formats';
import { layMines } from '@sappers/model';
import { seededRandom } from '../sampling.ts';

export const random = seededRandom('formats');

/** A number with too many flags is chorded for ever, so that every event is a move. */
const RAWVF_START =
  'Width:3\nHeight:3\nMines:1\nBoard:\n*00\n000\n000\n0 lr(16 16)\n0 rc(0 0)\n0 rc(0 16)\n';
const AVF_START = Buffer.from('4....\x06\x02\x02\0\x01\x01\x01..[3|B1T1.00]', 'latin1');
const avfEvent = (code: number, y = 16): Buffer => Buffer.from([code, 0, 1, 16, 0, 0, 0, y]);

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
  'MBF in hex': (bytes) => filled('04 03 00 01 00 00', ' \n', bytes),
  '.mine': (bytes) => board('mine', bytes),
  'Tatham ID': (bytes) => board('tatham', bytes),
  rows: (bytes) => board('rows', bytes),
  'link, all gaps': (bytes) => filled('?b=43&m=g88&c=', '1 ', bytes),
};
