import { FormatError } from './error.ts';
import type { Reason } from './reasons.ts';

/** One character for each byte, to search a binary file: an index in the text is an offset. */
export function charactersOf(bytes: Uint8Array): string {
  return new TextDecoder('latin1').decode(bytes);
}

/** A file that was sound as far as it went. */
export class CutShort extends FormatError {}

/** Walks through a binary file, and says what was missing where if it ends too soon. */
export class ByteReader {
  offset = 0;
  /** The part of the file that is being read, for messages. */
  part = 'the header';

  constructor(
    readonly bytes: Uint8Array,
    readonly format: 'MBF' | 'AVF' | 'EVF' | 'RMV' | 'MVF',
  ) {}

  /** What an English message calls the file. */
  get name(): string {
    return `${this.format} ${this.format === 'MBF' ? 'board' : 'replay'}`;
  }

  skip(count: number): void {
    if (this.offset + count > this.bytes.length) throw this.cutShort();
    this.offset += count;
  }

  take(count: number): Uint8Array {
    this.skip(count);
    return this.bytes.subarray(this.offset - count, this.offset);
  }

  /** A big-endian number of this many bytes. */
  unsigned(size: number): number {
    this.skip(size);
    let value = 0;
    for (let at = this.offset - size; at < this.offset; at++) {
      value = value * 256 + (this.bytes[at] ?? 0);
    }
    return value;
  }

  signed16(): number {
    return toSigned(this.unsigned(2), 16);
  }

  /** The bytes before the next zero, which is skipped. */
  untilZero(): Uint8Array {
    const end = this.bytes.indexOf(0, this.offset);
    if (end < 0) throw this.cutShort();
    return this.take(end + 1 - this.offset).subarray(0, -1);
  }

  cutShort(): CutShort {
    return new CutShort(
      `The ${this.name} is cut short: it ends after ${this.bytes.length} bytes, in ${this.part}.`,
      { code: 'cut-short', format: this.format, bytes: this.bytes.length },
    );
  }

  damageAt(byte: number): Reason {
    return { code: 'damaged', format: this.format, byte };
  }

  damaged(offset: number, cause: string): FormatError {
    return new FormatError(
      `The ${this.name} is damaged at byte ${offset}: ${cause}.`,
      this.damageAt(offset),
    );
  }
}

/** The lowest `bits` of a number, read as two's complement. */
export function toSigned(value: number, bits: number): number {
  return (value << (32 - bits)) >> (32 - bits);
}
