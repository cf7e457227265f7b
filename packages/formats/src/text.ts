const PIECE_LENGTH = 16_384;

/** A line with something on it, without the space around it. */
export interface Line {
  /** Counted from 1, blank lines included. */
  readonly number: number;
  readonly text: string;
}

/** Nothing in these formats names an encoding, so it is told from the bytes. */
export function decodeText(bytes: Uint8Array): string {
  return decodeStrictly(bytes, unicodeEncodingOf(bytes)) ?? decodeCodePage(bytes);
}

/** Text from a program that knows no Unicode: in practice Chinese or Western. */
export function decodeCodePage(bytes: Uint8Array): string {
  // "Müller" in a Western code page is valid GBK too, but its accented letter stands alone.
  const hasPair = bytes.some((byte, index) => byte > 0x7f && (bytes[index + 1] ?? 0) > 0x7f);
  return (hasPair ? decodeStrictly(bytes, 'gbk') : null) ?? decodeLatin1(bytes);
}

/** One character for each byte, so that a place in the text is the same place in the file. */
export function decodeLatin1(bytes: Uint8Array): string {
  return new TextDecoder('latin1').decode(bytes);
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

function unicodeEncodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** Takes any mix of line ends, and skips blank lines. */
export function* linesOf(text: string): Generator<Line, undefined> {
  const lineEnd = /\r\n?|\n/g;
  for (let start = 0, number = 1; start < text.length; number++) {
    const end = lineEnd.exec(text)?.index ?? text.length;
    const trimmed = text.slice(start, end).trim();
    if (trimmed) yield { number, text: trimmed };
    start = Math.max(lineEnd.lastIndex, end);
  }
}

export function firstLineOf(text: string): string {
  return linesOf(text).next().value?.text ?? '';
}

/** Links, IDs and hex get wrapped by mail and chat programs; their white space means nothing. */
export function withoutSpace(text: string): string {
  // In one go, millions of gaps would take fifty times the text's own memory.
  const pieces: string[] = [];
  for (let start = 0; start < text.length; start += PIECE_LENGTH) {
    pieces.push(
      text
        .slice(start, start + PIECE_LENGTH)
        .split(/\s+/)
        .join(''),
    );
  }
  return pieces.join('');
}
