import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** U+FFFD counts as white space: it is what a Windows code page's no-break space decodes to. */
const SPACE = /[\s\ufffd]+/;
const PIECE_LENGTH = 16_384;

export interface Line {
  /** Counted from 1, blank lines included. */
  readonly number: number;
  readonly text: string;
}

/**
 * The Encoding Standard's "decode": a byte-order mark overrides `encoding`, and a byte that
 * doesn't fit the encoding becomes U+FFFD.
 */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8'): string {
  return legacyHookDecode(bytes, encoding);
}

/** `String.trim` for `SPACE`. A regular expression would take quadratic time on a long gap. */
export function trim(text: string): string {
  if (!text.includes('\ufffd')) return text.trim();
  let [start, end] = [0, text.length];
  while (start < end && SPACE.test(text.charAt(start))) start++;
  while (start < end && SPACE.test(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

/** Every line as it stands, with any mix of line ends. */
export function* allLinesOf(text: string): Generator<Line, undefined> {
  const lineEnd = /\r\n?|\n/g;
  for (let start = 0, number = 1; start < text.length; number++) {
    const end = lineEnd.exec(text)?.index ?? text.length;
    yield { number, text: text.slice(start, end) };
    start = Math.max(lineEnd.lastIndex, end);
  }
}

/** The lines with something on them, without the space around it. */
export function* linesOf(text: string): Generator<Line, undefined> {
  for (const line of allLinesOf(text.trimEnd())) {
    const trimmed = trim(line.text);
    if (trimmed) yield { number: line.number, text: trimmed };
  }
}

/** Links, IDs and hex get wrapped by mail and chat programs; their white space means nothing. */
export function withoutSpace(text: string): string {
  // In one go, millions of gaps would take fifty times the text's own memory.
  const pieces: string[] = [];
  for (let start = 0; start < text.length; start += PIECE_LENGTH) {
    pieces.push(
      text
        .slice(start, start + PIECE_LENGTH)
        .split(SPACE)
        .join(''),
    );
  }
  return pieces.join('');
}
