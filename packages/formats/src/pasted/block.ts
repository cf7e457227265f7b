import type { Line } from '../text.ts';

export interface Row extends Line {
  readonly cells: readonly string[];
  /** Its line's number if borders are not counted. Rows that follow each other differ by one. */
  readonly position: number;
}

/** Rows with no fence or other text between them, though there may be blank lines. */
export interface Block {
  readonly rows: Row[];
  /** The lines of other text before and after it, unless a fence is between. */
  readonly before: Line | null;
  after: Line | null;
  readonly isFenced: boolean;
  /** Its first row stands above the rule of a Markdown table. */
  hasHeader: boolean;
}
