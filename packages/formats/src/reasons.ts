// What is wrong with a file, or was assumed about it, as data: a page words it in its own language.
// The English message beside a reason may tell more, since kindred faults share a code.

type Having<Numbers extends string = never, Texts extends string = never> = Readonly<
  Record<Numbers, number> & Record<Texts, string>
>;

/** The values of each code. Lines, cells and characters count from 1, and bytes from 0. */
interface ValuesByCode {
  // Limits
  'too-large': Having<'megabytes'>;
  'bad-size': Having<'width' | 'height' | 'most'>;
  'too-many-moves': Having<'most'>;
  'too-many-values': Having<'most'>;
  'too-many-rows': Having<'line' | 'most'>;
  'too-many-cells': Having<'line' | 'most'>;

  // Writing
  'too-large-for-mbf': Having<'width' | 'height' | 'most'>;
  'too-large-for-link': Having<'width' | 'height' | 'most'>;
  'shared-board': Having;

  // Files that we don't read
  empty: Having;
  'unknown-format': Having;
  'unknown-line': Having<'line', 'text'>;
  'unread-format': Having<never, 'format'>;
  'needs-converting': Having;
  archive: Having<never, 'format'>;
  spreadsheet: Having;
  picture: Having;
  'replay-link': Having;
  'other-link': Having;
  'unread-version': Having<'version', 'format'>;
  'other-rules': Having;

  // Binary files
  'cut-short': Having<'bytes', 'format'>;
  damaged: Having<'byte', 'format'>;

  // Links, game IDs, hex, JSON and RAWVF
  'code-cut-short': Having;
  'code-length': Having<'length' | 'needed'>;
  'mine-off-board': Having;
  'stray-character': Having<'position', 'text'>;
  'stray-hex': Having<'line' | 'position', 'text'>;
  'no-mines-yet': Having;
  'bad-start': Having;
  'bad-json': Having;
  'bad-field': Having<never, 'field'>;
  'bad-line': Having<'line', 'text'>;
  'ends-before-board': Having<'line'>;

  // Rows of cells
  'several-boards': Having;
  'second-board': Having<'line'>;
  'blank-line': Having<'line'>;
  'missing-rows': Having<'rows' | 'height'>;
  'extra-row': Having<'line'>;
  'row-length': Having<'line' | 'cells' | 'width'>;
  'row-beside-text': Having<'line'>;
  'stray-cell': Having<'line' | 'cell', 'text'>;
  'hidden-cells': Having;
  'hidden-cell': Having<'line', 'text'>;
  'two-mine-symbols': Having<never, 'one' | 'other'>;
  'unclear-spaces': Having<'line'>;
  'wrong-size': Having<never, 'stated' | 'found'>;
  'wrong-mine-count': Having<'stated' | 'found'>;
  'wrong-number': Having<'line' | 'shown' | 'mines', 'cell'>;

  // Notes on a file that was read
  'only-board-read': Having;
  'link-without-mines': Having;
  'read-as-title': Having<'line'>;
  'read-as-header': Having<'line'>;
  'read-as-safe-row': Having<'line'>;
  'read-as-one-row': Having<'line'>;
  'read-as-one-board': Having<'line'>;
  'read-as-mine': Having<never, 'text'>;
  'read-as-bullet': Having<never, 'text'>;
  'read-as-safe': Having<never, 'one' | 'other'>;
  'blank-last-row': Having;
  'blank-last-column': Having;
  'bytes-as-spaces': Having;
  'tabs-as-spacing': Having;
  'only-mines': Having;
  'said-won': Having;
  'said-lost': Having;
  unfinished: Having<'playedMs'>;
}

export type ReasonCode = keyof ValuesByCode;

export type Reason<Codes extends ReasonCode = ReasonCode> = {
  [Code in Codes]: { readonly code: Code } & ValuesByCode[Code];
}[Codes];

/** Something to tell whoever opened a file: in English, and as data. */
export interface Note {
  readonly message: string;
  readonly reason: Reason;
}

export const note = (message: string, reason: Reason): Note => ({ message, reason });
