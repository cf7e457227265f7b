import { createHash, timingSafeEqual } from 'node:crypto';

/** A token is random and long, so a fast hash is enough to keep it out of the store. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

/** Takes the same time however much of a guess is right. */
export function isSameSecret(guess: string, secret: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(guess)), Buffer.from(hashOf(secret)));
}
