import type { Reason } from './refusals.ts';

/** Control codes, broken surrogates, and the marks that would reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
const VISIBLE = /[\p{L}\p{N}\p{S}\p{P}]/u;

/** One line, safe to show in a page, a log or a terminal. Empty if nothing in it can be seen. */
export function cleanText(text: string): string {
  const line = text.replace(/\s/g, ' ').replace(UNPRINTABLE, '').replace(/ +/g, ' ').trim();
  return VISIBLE.test(line) ? line : '';
}

export function checkLength(
  field: string,
  text: string,
  least: 0 | 1,
  most: number,
): Reason | null {
  const codePoints = Array.from(text).length;
  if (codePoints < least) return { code: 'invalid', message: `The ${field} is empty.` };
  if (codePoints <= most) return null;
  return { code: 'too-large', message: `The ${field} can have ${most} characters at most.` };
}
