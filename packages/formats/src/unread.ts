// Says what a file is when it is in no format that we read.
import { isJsonBoard } from './boards/json.ts';
import { charactersOf } from './byte-reader.ts';
import { excerpt, FormatError, quote } from './error.ts';
import { note, type Note } from './reasons.ts';
import { linesOf } from './text.ts';

const WHAT_IS_READ =
  'Sappers reads replays as AVF, EVF, RMV, MVF and RAWVF, and boards as MBF, .mine, ' +
  'links, Tatham game IDs and grids of * and . characters.';

const MVR = note(
  `This is a Minesweeper X replay (MVR), which Sappers can't read. Convert it to RAWVF first.`,
  { code: 'needs-converting' },
);
const MGB = note(`This is a Minegauler board (MGB), which Sappers can't read. ${WHAT_IS_READ}`, {
  code: 'unread-format',
  format: 'MGB',
});
const archive = (format: string): Note =>
  note(`This is a ${format} archive. Unpack it, and open one of the files in it.`, {
    code: 'archive',
    format,
  });

const errorOf = ({ message, reason }: Note): FormatError => new FormatError(message, reason);

/** Each is tried on the file's first bytes. */
const SIGNATURES: readonly (readonly [RegExp, Note])[] = [
  [
    /^PK\cC\cD[^]{26}(?:\[Content_Types\]|_rels\/|xl\/|docProps\/|mimetype)/,
    note(
      "This is a spreadsheet's or a document's own file. Copy its cells and paste them, or save it as CSV.",
      { code: 'spreadsheet' },
    ),
  ],
  [/^PK(?:\cC\cD|\cE\cF)/, archive('ZIP')],
  [/^Rar!\cZ/, archive('RAR')],
  [/^7z\xbc\xaf/, archive('7z')],
  // The second byte is 0x8b, which runtimes decode differently.
  [/^\p{Cc}[\x8b‹]\cH/u, archive('gzip')],
  [/^BZh\d1AY/, archive('bzip2')],
  [/^\xfd7zXZ/, archive('xz')],
  [/^[^]{257}ustar/, archive('tar')],
  [
    /^(?:.PNG\r|\xff\xd8\xff|GIF8[79]a|RIFF[^]{4}WEBP)/,
    note(
      "This is a picture, and Sappers can't read a board from one. Export the board from its program.",
      { code: 'picture' },
    ),
  ],
];
const EXTENSIONS = new Map([
  ['mvr', MVR],
  ['mgb', MGB],
  [
    'evfs',
    note("This is a set of EVF replays (EVFS), which Sappers can't read. Open a single EVF.", {
      code: 'unread-format',
      format: 'EVFS',
    }),
  ],
]);

/** For a file that says by its first bytes or by its JSON what it is. */
export function unreadByContent(bytes: Uint8Array, text: string): FormatError | null {
  const start = charactersOf(bytes.subarray(0, 300));
  const found = SIGNATURES.find(([signature]) => signature.test(start))?.[1];
  if (found) return errorOf(found);
  const isOtherJson = text.trimStart().startsWith('{') && !isJsonBoard(text);
  return isOtherJson && /"(?:mine_coords|per_cell)"/.test(text) ? errorOf(MGB) : null;
}

/** MVR has no published description, so only a file's name tells it. */
export function unreadByName(name: string): FormatError | null {
  const found = EXTENSIONS.get(/\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '');
  return found ? errorOf(found) : null;
}

export function unknownBinary(): FormatError {
  return new FormatError(
    `This binary file is in no format that Sappers knows. ${WHAT_IS_READ} ` +
      "It doesn't read Minesweeper X's MVR.",
    { code: 'unknown-format' },
  );
}

export function unknownText(text: string): FormatError {
  const line = linesOf(text).next().value;
  if (!line) return new FormatError(`The file is empty. ${WHAT_IS_READ}`, { code: 'empty' });
  if (/^https?:\S*\/replay\/[\w-]+\/?$/i.test(line.text)) {
    return new FormatError(
      'This link leads to a replay on a server. Open it in a browser, where Export gives its files.',
      { code: 'replay-link' },
    );
  }
  if (/^https?:/i.test(line.text)) {
    return new FormatError(
      `This link holds no board itself. If it leads to a file, download that first. ${WHAT_IS_READ}`,
      { code: 'other-link' },
    );
  }
  return new FormatError(
    `Line ${line.number}, ${quote(line.text)}, begins no board or replay. ${WHAT_IS_READ}`,
    { code: 'unknown-line', line: line.number, text: excerpt(line.text) },
  );
}
