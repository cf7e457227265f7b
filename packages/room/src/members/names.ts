// Random ids, keys and names.
import type { Random } from '@sappers/model';
import { ANIMALS, BOT_NAMES, KEY_ALPHABET, KEY_LENGTH, TRAITS } from '@sappers/protocol';

const ID_LENGTH = 16;

function randomText(random: Random, length: number): string {
  return Array.from({ length }, () => KEY_ALPHABET.charAt(random(KEY_ALPHABET.length))).join('');
}

/** For a room, a player or a replay: 80 bits. A room's id lets nobody in, so logs may hold it. */
export const newId = (random: Random): string => randomText(random, ID_LENGTH);

/** For a room's play link and watch link. */
export function newKeys(random: Random): { play: string; watch: string } {
  return { play: randomText(random, KEY_LENGTH), watch: randomText(random, KEY_LENGTH) };
}

export function newName(random: Random): string {
  return [TRAITS, ANIMALS].map((words) => words[random(words.length)]).join(' ');
}

/** Null once they are all taken. */
export function freeBotName(taken: readonly string[]): string | null {
  return BOT_NAMES.find((name) => !taken.includes(name)) ?? null;
}
