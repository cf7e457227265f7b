// Replay formats that we can tell apart, but don't read.
import { charactersOf } from '../byte-reader.ts';

const NEWEST_EVF_VERSION = 4;
const SMALLEST_EVF_CELL = 5;

export function isRmv(bytes: Uint8Array): boolean {
  return charactersOf(bytes.subarray(0, 5)) === '*rmv\0';
}

/** EVF has no magic number, so this asks whether its header makes sense. */
export function startsLikeEvf(bytes: Uint8Array): boolean {
  const [version = 0, , , height = 0, width = 0, high = 0, low = 0, pixels = 0, modeHigh] = bytes;
  const mines = high * 256 + low;
  const isBoard = mines > 0 && mines < width * height;
  return version <= NEWEST_EVF_VERSION && isBoard && pixels >= SMALLEST_EVF_CELL && modeHigh === 0;
}
