import * as z from 'zod/mini';

/** Crockford's base 32: it leaves out the letters that are easily misread. */
export const KEY_ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
/** 50 bits. */
export const KEY_LENGTH = 10;

/** A room's play key or watch key, as a person might type it. Null if it can't be one. */
export function parseRoomKey(text: string): string | null {
  const key = text
    .toLowerCase()
    .replace(/[\s\p{Dash}]/gu, '')
    .replace(/o/g, '0')
    .replace(/[il]/g, '1');
  const wellFormed = key.length === KEY_LENGTH && key.split('').every(isKeySign);
  return wellFormed ? key : null;
}

const isKeySign = (sign: string): boolean => KEY_ALPHABET.includes(sign);

/** Blanks a key in a text, in every spelling that `parseRoomKey` would take. */
export function hideRoomKey(text: string, key: string): string {
  const signs = Array.from(key, (sign) => ({ 0: '[0o]', 1: '[1il]' })[sign] ?? sign);
  return text.replace(new RegExp(signs.join('(?:[\\s\\p{Dash}]|%20)*'), 'giu'), '•••••');
}

/** A key as it is shown to people: `K7M2Q X9D4F`. */
export function makeRoomCode(key: string): string {
  return `${key.slice(0, KEY_LENGTH / 2)} ${key.slice(KEY_LENGTH / 2)}`.toUpperCase();
}

export interface RoomAddress {
  /** The server's address with any sub-path, ending in a slash. */
  readonly base: string;
  readonly key: string;
}

export function makeRoomLink({ base, key }: RoomAddress): string {
  return new URL(`r/${key}`, base).href;
}

export function parseRoomLink(link: string): RoomAddress | null {
  const [, base, code] = /^(https?:\/\/[^?#]+\/)r\/([^/?#]+)\/?([?#].*)?$/i.exec(link.trim()) ?? [];
  const key = parseRoomKey(code?.replace(/%20/g, '') ?? '');
  if (base === undefined || key === null) return null;
  try {
    return { base: new URL(base).href, key };
  } catch {
    return null;
  }
}

/** A player's secret, or a session's name: random, and made by the client. */
export const secretSchema = z.string().check(z.regex(/^[\w-]{22,64}$/));
