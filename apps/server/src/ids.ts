import { createHash, getRandomValues, timingSafeEqual } from 'node:crypto';
import { randomFrom, type Random } from '@sappers/model';
import { KEY_ALPHABET, KEY_LENGTH } from '@sappers/protocol';

const ID_LENGTH = 16;

export const systemRandom: Random = randomFrom(getRandomValues);

function randomSigns(random: Random, length: number): string {
  return Array.from({ length }, () => KEY_ALPHABET.charAt(random(KEY_ALPHABET.length))).join('');
}

/** For a room's play link or watch link. */
export const newKey = (random: Random): string => randomSigns(random, KEY_LENGTH);

/** For a room, a player or a replay: 80 bits. A room's id opens no door, so logs may hold it. */
export const newId = (random: Random): string => randomSigns(random, ID_LENGTH);

/** A token is random and long, so a fast hash is enough to keep it out of the store. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

/** Takes the same time however much of a guess is right. */
export function isSameSecret(guess: string, secret: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(guess)), Buffer.from(hashOf(secret)));
}
