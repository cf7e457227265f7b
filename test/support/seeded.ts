import { createCipheriv, createHash } from 'node:crypto';
import { randomFrom } from '@sappers/model';

/** A `Random` that gives the same numbers for the same seed. */
export function seeded(seed) {
  const key = createHash('sha256').update(String(seed)).digest();
  const stream = createCipheriv('aes-256-ctr', key, Buffer.alloc(16));
  return randomFrom((words) => {
    new Uint8Array(words.buffer).set(stream.update(Buffer.alloc(words.byteLength)));
  });
}
