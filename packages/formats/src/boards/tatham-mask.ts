// Simon Tatham's Mines masks a layout, so that a player can't read it from the game ID.
import { _SHA1 as Sha1 } from '@noble/hashes/legacy.js';
import { packBits, unpackBits } from './bits.ts';

export function mask(bits: Uint8Array): Uint8Array {
  const { bytes, front, back } = halvesOf(bits);
  scramble(front, back);
  scramble(back, front);
  return unpackBits(bytes, 8, bits.length);
}

export function unmask(bits: Uint8Array): Uint8Array {
  const { bytes, front, back } = halvesOf(bits);
  scramble(back, front);
  // The back half is hashed next, so the bits past the last cell must be zero again.
  const spareBits = bytes.length * 8 - bits.length;
  bytes[bytes.length - 1] = (bytes.at(-1) ?? 0) & (0xff << spareBits);
  scramble(front, back);
  return unpackBits(bytes, 8, bits.length);
}

function halvesOf(bits: Uint8Array): Record<'bytes' | 'front' | 'back', Uint8Array> {
  const bytes = packBits(bits, 8);
  const middle = Math.floor(bytes.length / 2);
  return { bytes, front: bytes.subarray(0, middle), back: bytes.subarray(middle) };
}

/** XORs `target` with SHA-1(seed + "0"), SHA-1(seed + "1") and so on. */
function scramble(target: Uint8Array, seed: Uint8Array): void {
  // Hashing the seed afresh for every block would take quadratic time.
  const seeded = new Sha1().update(seed);
  const encoder = new TextEncoder();
  for (let block = 0; block * seeded.outputLen < target.length; block++) {
    const counter = encoder.encode(String(block));
    const stream = seeded.clone().update(counter).digest();
    const part = target.subarray(block * stream.length, (block + 1) * stream.length);
    part.set(part.map((byte, index) => byte ^ (stream[index] ?? 0)));
  }
}
