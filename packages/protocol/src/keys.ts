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

/** Undoes what chat programs and keyboards do to a link: escapes, full-width and invisible signs. */
export function plainLinkText(text: string): string {
  const unescape = (escapes: string): string => new URLSearchParams(`=${escapes}`).get('') ?? '';
  return text
    .replace(/(%[\da-f]{2})+/gi, unescape)
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '');
}

const KEY_IN_LINK = /(?:^|\/)r\/((?:[\s\p{Dash}]{0,3}[\da-z]){10})(?![\da-z])/giu;

/** The key in a room's link, with or without its scheme, and whatever stands around it. */
export function findKeyInLink(text: string): string | null {
  const codes = Array.from(plainLinkText(text).matchAll(KEY_IN_LINK), ([, code = '']) => code);
  return codes.map(parseRoomKey).findLast((key) => key !== null) ?? null;
}

/** The key in what somebody typed or pasted to join a room: a link, or a code. */
export function findRoomKey(text: string): string | null {
  return findKeyInLink(text) ?? parseRoomKey(plainLinkText(text).replace(/[\p{P}\p{S}]/gu, ''));
}

const FULL_WIDTH_OFFSET = 0xfee0;

/** Blanks a key in a text, in any case, spacing and width, and with look-alike letters. */
export function hideRoomKey(text: string, key: string): string {
  const fullWidth = (sign: string): string =>
    String.fromCharCode(sign.charCodeAt(0) + FULL_WIDTH_OFFSET);
  const signs = Array.from(key, (sign) => {
    const alike = { 0: '0o', 1: '1il' }[sign] ?? sign;
    return `[${alike}${alike.replace(/./g, fullWidth)}]`;
  });
  return text.replace(new RegExp(signs.join('(?:[\\s\\p{Dash}\\p{Cf}]|%20)*'), 'giu'), '•••••');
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

/** A whole link, which may be in brackets or quotes, or end a sentence. */
export function parseRoomLink(link: string): RoomAddress | null {
  const [, base, path = ''] =
    /^[\s\p{P}<]*(https?:\/\/[^?#]+\/)(r\/[^/?#]+)\/?([?#].*)?$/iu.exec(
      link.trim().normalize('NFKC'),
    ) ?? [];
  const key = findKeyInLink(path);
  if (base === undefined || key === null) return null;
  try {
    return { base: new URL(base).href, key };
  } catch {
    return null;
  }
}

/** A player's secret, or a session's name: random, and made by the client. */
export const secretSchema = z.string().check(z.regex(/^[\w-]{22,64}$/));
