// Minesweeper Clone records samples of the mouse's state, not its presses and releases.
import type { MouseGame } from './mouse-game.ts';

export interface Sample {
  readonly left: boolean;
  readonly middle: boolean;
  readonly right: boolean;
  readonly timeMs: number;
  readonly x: number;
  readonly y: number;
}

/** Turns what changed since the last sample into events, presses first. */
export function playSample(game: MouseGame, sample: Sample): void {
  const { left, middle, right, x, y } = sample;
  // Clone's clock starts with the first reveal, whose release may show a hundredth later.
  const timeMs = sample.timeMs <= 10 ? 0 : sample.timeMs;
  const { held } = game;
  game.handle('mv', timeMs, x, y);
  if (left && !held.left) game.handle('lc', timeMs, x, y);
  if (right && !held.right) game.handle('rc', timeMs, x, y);
  if (middle && !held.middle) game.handle('mc', timeMs, x, y);
  if (!left && held.left) game.handle('lr', timeMs, x, y);
  if (!right && held.right) game.handle('rr', timeMs, x, y);
  if (!middle && held.middle) game.handle('mr', timeMs, x, y);
}

/**
 * From 0.97 on, a sample's bits are shuffled. This gives the place in the file's bytes of each
 * true bit, lowest first. The key yields a decimal digit for each place, eight to a byte, and the
 * places are sorted by their digits.
 */
export function bitOrder(key: number, sampleBytes: number): number[] {
  const { cos, sin, sqrt } = Math;
  const [a, b] = [sqrt(key), sqrt(key + 1000)];
  const [c, d] = [sqrt(a + 1000), sqrt(b + 1000)];
  const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    .slice(0, sampleBytes)
    .map((value) => String(Math.round(Math.abs(value) * 1e8)).padStart(8, '0'))
    // A value that rounds to 1 has nine digits, of which eight count.
    .map((eight) => eight.slice(0, 8))
    .join('');
  const places = Array.from({ length: 8 * sampleBytes }, (_, place) => place);
  return places.sort((one, other) => digits.charCodeAt(one) - digits.charCodeAt(other));
}

/** A sample of 0.97, which has five bytes, or of the 2006 and 2007 releases, which have six. */
export function unshuffle(bytes: Uint8Array, order: readonly number[]): Sample {
  let next = 0;
  const field = (bits: number): number => {
    let value = 0;
    for (let bit = 0; bit < bits; bit++) {
      const place = order[next++] ?? 0;
      value |= (((bytes[place >> 3] ?? 0) >> (place & 7)) & 1) << bit;
    }
    return value;
  };
  const [right, middle, left] = [field(1) > 0, field(1) > 0, field(1) > 0];
  if (bytes.length === 5) {
    const [y, x, hundredths, seconds] = [field(9), field(9), field(7), field(10)];
    return { left, middle, right, x, y, timeMs: seconds * 1000 + hundredths * 10 };
  }
  // These leave a margin of 32 pixels, so that the pointer can be left of the board or above it.
  const [y, x, timeMs] = [field(11) - 32, field(11) - 32, field(22)];
  return { left, middle, right, x, y, timeMs };
}
