import { FormatError } from './error.ts';

/** One character for each byte, to search a binary file: an index in the text is an offset. */
export function charactersOf(bytes: Uint8Array): string {
  return new TextDecoder('latin1').decode(bytes);
}

/** Walks through a binary file, and says what was missing where if it ends too soon. */
export class ByteReader {
  offset = 0;

  constructor(
    readonly bytes: Uint8Array,
    private readonly format: string,
  ) {}

  take(count: number, part: string): DataView {
    if (this.offset + count > this.bytes.length) throw this.cutShort(part);
    this.offset += count;
    return new DataView(this.bytes.buffer, this.bytes.byteOffset + this.offset - count, count);
  }

  cutShort(part: string): FormatError {
    return new FormatError(
      `The ${this.format} is cut short: it ends after ${this.bytes.length} bytes, in ${part}.`,
    );
  }
}
