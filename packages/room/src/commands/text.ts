import { because, hideRoomKey } from '@sappers/protocol';
import type { Reason } from './refusals.ts';

/** Control codes, broken surrogates, and the marks that would reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
/** Unicode counts some blanks as letters or symbols: the Hangul fillers, empty Braille, a null note. */
const VISIBLE = /(?![\p{Default_Ignorable_Code_Point}\u2800\u{1d159}])[\p{L}\p{N}\p{S}\p{P}]/u;

/**
 * One line, safe to show in a page, a log or a terminal. Empty if nothing in it can be seen.
 * Watchers will read it, so the room's play key is hidden.
 */
export function cleanText(text: string, playKey: string): string {
  const line = text.replace(/\s/g, ' ').replace(UNPRINTABLE, '').replace(/ +/g, ' ').trim();
  return VISIBLE.test(line) ? hideRoomKey(line, playKey) : '';
}

/** Only a title may be empty. */
export function checkLength(
  field: 'name' | 'message' | 'title',
  text: string,
  most: number,
): Reason | null {
  const codePoints = Array.from(text).length;
  if (codePoints === 0 && field !== 'title')
    return { code: 'invalid', ...because(`empty-${field}`) };
  if (codePoints <= most) return null;
  return { code: 'too-large', ...because(`long-${field}`, { most }) };
}
