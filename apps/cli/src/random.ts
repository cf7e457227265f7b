import { createCipheriv, createHash, getRandomValues } from 'node:crypto';
import { randomFrom, type Random } from '@sappers/model';

export const systemRandom: Random = randomFrom(getRandomValues);

/** The AES-256-CTR key stream of the seed's SHA-256: one board reveals nothing about the next. */
export function seededRandom(seed: string): Random {
  const key = createHash('sha256').update(seed).digest();
  const stream = createCipheriv('aes-256-ctr', key, Buffer.alloc(16));
  return randomFrom((words) => {
    const bytes = stream.update(Buffer.alloc(words.byteLength));
    for (let index = 0; index < words.length; index++) words[index] = bytes.readUInt32LE(index * 4);
  });
}
