/** What is wrong with a file, or why a format can't hold a game, in words for a player. */
export class FormatError extends Error {
  override readonly name = 'FormatError';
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

/** Shows a piece of a file inside a message: short, and only if it is text. */
export function quote(text: string): string {
  const shown = Array.from(text.slice(0, 2 * LONGEST_QUOTE))
    .slice(0, LONGEST_QUOTE)
    .join('')
    .replace(/\s/g, ' ');
  if (/[\p{C}\ufffd]/u.test(shown)) return "something that isn't text";
  return `"${shown}${shown.length < text.length ? '…' : ''}"`;
}
