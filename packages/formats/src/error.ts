import type { Note, Reason } from './reasons.ts';

/** What is wrong with a file, or why a format can't hold a game, in words for a player. */
export class FormatError extends Error implements Note {
  override readonly name = 'FormatError';

  constructor(
    message: string,
    readonly reason: Reason,
  ) {
    super(message);
  }
}

/** Readers and writers throw. The package's surface returns the error instead. */
export function attempt<Value>(work: () => Value): Value | FormatError {
  try {
    return work();
  } catch (error) {
    if (error instanceof FormatError) return error;
    throw error;
  }
}

const LONGEST_QUOTE = 24;
const NOT_TEXT = '\ufffd';

/** A piece of a file that is fit to show: short, and only if it is text. */
export function excerpt(text: string): string {
  const shown = Array.from(text.slice(0, 2 * LONGEST_QUOTE))
    .slice(0, LONGEST_QUOTE)
    .join('')
    .replace(/\s/g, ' ');
  if (/[\p{C}\ufffd]/u.test(shown)) return NOT_TEXT;
  return shown.length < text.length ? `${shown}…` : shown;
}

/** An excerpt as it stands in an English message. */
export function quote(text: string): string {
  const shown = excerpt(text);
  return shown === NOT_TEXT ? "something that isn't text" : `"${shown}"`;
}
