// What the readers and writers of files have to say. It loads with them.
import { msg } from '@lit/localize';
import type { Format, Note, Reason, ReasonCode } from '@sappers/formats';
import { fill } from '../language/fill.ts';
import { hundredths } from '../language/formats.ts';
import { shownLanguage, translated } from '../language/translated.ts';
import { files } from './files.ts';

const replayIn = (format: string): string => fill(msg('{format} replay'), { format });

export const formatNames: Record<Format, string> = translated(() => ({
  mbf: msg('MBF board'),
  'mbf-hex': msg('MBF board in hex'),
  mine: msg('.mine board'),
  link: msg('Board link'),
  tatham: msg('Tatham game ID'),
  rows: msg('Plain rows'),
  json: msg('JSON board'),
  rawvf: replayIn('RAWVF'),
  avf: replayIn('AVF'),
  evf: replayIn('EVF'),
  rmv: replayIn('RMV'),
  mvf: replayIn('MVF'),
}));

const reasons: { [Code in ReasonCode]: (reason: Reason<Code>) => string } = {
  'too-large': ({ megabytes }) =>
    fill(msg('The file is over the limit of {megabytes} MB.'), { megabytes }),
  'bad-size': ({ width, height, most }) =>
    fill(
      msg(
        'This gives a board of {width}×{height}, but a side must be from 1 to {most, plural, one {# cell} other {# cells}}.',
      ),
      { width, height, most },
    ),
  'too-many-moves': ({ most }) =>
    fill(msg('The replay is over the limit of {most, plural, one {# click} other {# clicks}}.'), {
      most,
    }),
  'too-many-values': ({ most }) =>
    fill(msg('The JSON is over the limit of {most, plural, one {# value} other {# values}}.'), {
      most,
    }),
  'too-many-rows': ({ line, most }) =>
    fill(msg('Line {line} is past the limit of {most, plural, one {# row} other {# rows}}.'), {
      line,
      most,
    }),
  'too-many-cells': ({ line, most }) =>
    fill(msg('Line {line} is past the limit of {most, plural, one {# cell} other {# cells}}.'), {
      line,
      most,
    }),
  'too-large-for-mbf': ({ most, width, height }) =>
    fill(
      msg(
        'MBF holds at most {most, plural, one {# cell} other {# cells}} a side, and this board is {width}×{height}. A Tatham game ID holds any size.',
      ),
      { most, width, height },
    ),
  'too-large-for-link': ({ most, width, height }) =>
    fill(
      msg(
        'A link holds at most {most, plural, one {# cell} other {# cells}} a side, and this board is {width}×{height}. A Tatham game ID holds any size.',
      ),
      { most, width, height },
    ),
  'shared-board': () => files.exports.shared,
  empty: () => msg('The file is empty.'),
  'unknown-format': () => msg('This file is in no format that Sappers knows.'),
  'unknown-line': ({ line, text }) =>
    fill(msg('Line {line}, “{text}”, begins no board or replay.'), { line, text }),
  'unread-format': ({ format }) =>
    fill(msg('This file is in the {format} format, which Sappers can’t read.'), { format }),
  'needs-converting': () =>
    msg(
      'This is a Minesweeper X replay (MVR), which Sappers can’t read. Convert it to RAWVF first.',
    ),
  archive: ({ format }) =>
    fill(msg('This is a {format} archive. Unpack it, and open one of the files in it.'), {
      format,
    }),
  spreadsheet: () =>
    msg(
      'This is a spreadsheet’s or a document’s own file. Copy its cells and paste them, or save it as CSV.',
    ),
  picture: () =>
    msg(
      'This is a picture, and Sappers can’t read a board from one. Export the board from its program.',
    ),
  'replay-link': () =>
    msg(
      'This link leads to a replay on a server. Open it in a browser, where Export gives its files.',
    ),
  'other-link': () =>
    msg('This link holds no board itself. If it leads to a file, download that first.'),
  'unread-version': ({ format, version }) =>
    fill(msg('This {format} replay is of version {version}, which Sappers can’t read.'), {
      format,
      version,
    }),
  'other-rules': () => msg('This game was played in a mode whose rules Sappers can’t replay.'),
  'cut-short': ({ format, bytes }) =>
    fill(
      msg(
        'The {format} file is cut short: it ends after {bytes, plural, one {# byte} other {# bytes}}.',
      ),
      { format, bytes },
    ),
  damaged: ({ format, byte }) =>
    fill(msg('The {format} file is damaged at byte {byte}.'), { format, byte }),
  'code-cut-short': () =>
    msg('The link or code is cut short, or has come apart. Copy it again, whole.'),
  'code-length': ({ length, needed }) =>
    fill(
      msg(
        'The mines in this link or game ID take {length, plural, one {# character} other {# characters}}, but a board of its size needs {needed}.',
      ),
      { length, needed },
    ),
  'mine-off-board': () => msg('This link or game ID has a mine past the board’s last cell.'),
  'stray-character': ({ text, position }) =>
    fill(
      msg(
        'The mines in this link or game ID have “{text}” at character {position}, where it doesn’t belong.',
      ),
      { text, position },
    ),
  'stray-hex': ({ line, text, position }) =>
    fill(msg('Line {line} has “{text}” at character {position}, which is no hex digit.'), {
      line,
      text,
      position,
    }),
  'no-mines-yet': () =>
    msg(
      'This game ID holds no mines. In Simon Tatham’s Mines, open a cell, then copy the game ID from Game > Specific.',
    ),
  'bad-start': () => msg('The starting cell is on a mine, or off the board.'),
  'bad-json': () =>
    msg('This looks like a board in JSON, but it is cut short or isn’t valid JSON.'),
  'bad-field': ({ field }) =>
    fill(msg('The value of “{field}” is missing, or doesn’t fit the board.'), { field }),
  'bad-line': ({ line, text }) =>
    fill(msg('Line {line} is cut short or damaged: “{text}”.'), { line, text }),
  'ends-before-board': ({ line }) =>
    fill(msg('The replay is cut short: it ends at line {line}, before its board.'), { line }),
  'several-boards': () => msg('There is more than one board here. Give one board.'),
  'second-board': ({ line }) =>
    fill(msg('There is more than one board here: line {line} begins another. Give one board.'), {
      line,
    }),
  'blank-line': ({ line }) =>
    fill(
      msg(
        'Line {line} is blank, so this may be two boards. Give one board, with no blank line between its rows.',
      ),
      { line },
    ),
  'missing-rows': ({ rows, height }) =>
    fill(
      msg(
        'The board is cut short: it ends after {rows} of {height, plural, one {# row} other {# rows}}.',
      ),
      { rows, height },
    ),
  'extra-row': ({ line }) =>
    fill(msg('Line {line} is one row more than the board’s stated height.'), { line }),
  'row-length': ({ line, cells, width }) =>
    fill(
      msg(
        'Line {line} has {cells, plural, one {# cell} other {# cells}}, but the board is {width} wide.',
      ),
      { line, cells, width },
    ),
  'row-beside-text': ({ line }) =>
    fill(
      msg(
        'Line {line} seems to have a row of the board beside other text. Give the row a line of its own.',
      ),
      { line },
    ),
  'stray-cell': ({ line, text, cell }) =>
    fill(msg('Line {line} has “{text}” at cell {cell}, which is neither a mine nor a safe cell.'), {
      line,
      text,
      cell,
    }),
  'hidden-cells': () =>
    msg('This is a position with hidden cells. A board has to show every mine.'),
  'hidden-cell': ({ line, text }) =>
    fill(msg('Line {line} has “{text}”, a hidden cell. A board has to show every mine.'), {
      line,
      text,
    }),
  'two-mine-symbols': ({ one, other }) =>
    fill(
      msg(
        'The rows have “{one}” and “{other}”, and either could be a mine. Write * for a mine and . for a safe cell.',
      ),
      { one, other },
    ),
  'unclear-spaces': ({ line }) =>
    fill(
      msg(
        'Line {line} has only mines and spaces, and a space may or may not be a cell. Write * for a mine and . for a safe cell.',
      ),
      { line },
    ),
  'wrong-size': ({ stated, found }) =>
    fill(msg('The stated size is {stated}, but the rows make {found}.'), { stated, found }),
  'wrong-mine-count': ({ stated, found }) =>
    fill(
      msg(
        'This says {stated, plural, one {# mine} other {# mines}}, but the board shows {found}. A board has to show every mine.',
      ),
      { stated, found },
    ),
  'wrong-number': ({ line, shown, cell, mines }) =>
    fill(
      msg(
        'Line {line} shows {shown} at {cell}, but has {mines, plural, one {# mine} other {# mines}} around that cell.',
      ),
      { line, shown, cell, mines },
    ),
  'only-board-read': () => msg('Only the board was read from this JSON.'),
  'link-without-mines': () => msg('The link has no m=, so it was read as a board with no mines.'),
  'read-as-title': ({ line }) =>
    fill(msg('Line {line} was read as a title, and not as a row.'), { line }),
  'read-as-header': ({ line }) =>
    fill(msg('Line {line} was read as a table’s empty header, and not as a row.'), { line }),
  'read-as-safe-row': ({ line }) =>
    fill(msg('Line {line} was read as safe cells, and not as a dividing line.'), { line }),
  'read-as-one-row': ({ line }) =>
    fill(msg('Line {line} has groups of cells, which were read as one row.'), { line }),
  'read-as-one-board': ({ line }) =>
    fill(msg('Line {line} is blank. The rows above and below it were read as one board.'), {
      line,
    }),
  'read-as-mine': ({ text }) => fill(msg('Each “{text}” was read as a mine.'), { text }),
  'read-as-bullet': ({ text }) =>
    fill(msg('The “{text}” that begins each line was read as a bullet, and not as a cell.'), {
      text,
    }),
  'read-as-safe': ({ one, other }) =>
    fill(msg('Both “{one}” and “{other}” were read as safe cells.'), { one, other }),
  'blank-last-row': () => msg('The last row is all blank, and was read as safe cells.'),
  'blank-last-column': () => msg('The last column is all blank, and was read as safe cells.'),
  'bytes-as-spaces': () => msg('Some bytes in the rows aren’t UTF-8, and were read as spaces.'),
  'tabs-as-spacing': () => msg('Extra tabs were read as spacing, and not as blank cells.'),
  'only-mines': () => msg('Spaces were not read as cells, so every cell is a mine.'),
  'said-won': () => msg('The replay says that its game was won, but by its moves it was lost.'),
  'said-lost': () => msg('The replay says that its game was lost, but by its moves it was won.'),
  unfinished: ({ playedMs }) =>
    fill(
      msg(
        'The replay may be cut: it stops unfinished at {seconds} seconds, before the end that it states.',
      ),
      { seconds: hundredths(playedMs / 1000) },
    ),
};

const worded = <Code extends ReasonCode>(reason: Reason<Code>): string =>
  reasons[reason.code](reason);

/** For an error or a note. English has the package's own message, which tells the most. */
export const noteText = ({ message, reason }: Note): string =>
  shownLanguage() === 'en' ? message : worded(reason);

export const inFile = (name: string, problem: string): string =>
  fill(msg('{name}: {problem}', { desc: 'A file’s name, and what is wrong with it' }), {
    name,
    problem,
  });
