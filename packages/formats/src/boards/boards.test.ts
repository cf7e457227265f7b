import { gzipSync } from 'node:zlib';
import { Minefield } from '@sappers/model';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BOARD_FORMATS, FormatError, makeBoardFile, parseFile } from '../index.ts';

const ROWS = ['*...', '..*.', '...*'];
const layoutOf = (rows, start = null) => ({ minefield: Minefield.fromRows(rows), start });
const rowsIn = (content) => parseFile(content).layout?.minefield.toRows() ?? parseFile(content);
const blank = (width, height) => Array(height).fill('.'.repeat(width));

const SAMPLES = [
  ['mbf-hex', '04 03 00 03 00 00 02 01 03 02'],
  ['mbf-hex', '04030003030200000201'],
  ['mine', '4x3x3\nM21h\nh2mh\nhhhm\nGame created by a program'],
  ['mine', '4x3x3\nFHHH\nHH?H\nHHH?'],
  ['link', 'https://llamasweeper.com/#/game/zini-explorer?b=43&m=g88&c=path'],
  ['link', 'https://example.org/?m=g88&amp;b=0403'],
  ['link', 'b=43&m=g88'],
  ['tatham', '4x3:1,2,m3a5'],
  ['tatham', '4x3n3a:1,2,u821'],
  ['tatham', '4x3:821'],
  ['tatham', 'https://example.org/mines.html#4x3:1,2,m3a5'],
  ['rows', '*...\n..*.\n...*'],
  ['rows', '* . . .\n. . * .\n. . . *'],
  ['rows', '*…\n..*.\n…*'],
];

describe.each(SAMPLES)('%s: %j', (format, text) => {
  test('is found from its content', () => {
    expect(parseFile(text)).toMatchObject({ format, replay: null });
    expect(rowsIn(text)).toEqual(ROWS);
  });

  test('reads the same as people really save it', () => {
    const saved = [
      `${text.replaceAll('\n', '\r\n')}\r\n\x1a`,
      text.replaceAll('\n', '\r'),
      `\ufeff${text}`,
      `\n\n ${text.replaceAll('\n', ' \t\n\n')}\u00a0\n\n`,
      text.toUpperCase(),
      text.toLowerCase(),
      Buffer.from(`\ufeff${text}`, 'utf16le'),
      Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    ];
    for (const content of saved) expect(rowsIn(content)).toEqual(ROWS);
  });
});

test.each(['4\xd73\xd73\nmhhh\nhhmh\nhhhm\xa0', '*\xa0.\xa0.\xa0.\n..*.\n...*', '\xa0b=43&m=g88'])(
  '%j reads the same in a Windows code page',
  (text) => expect(rowsIn(Buffer.from(text, 'latin1'))).toEqual(ROWS),
);

test('a stray control code spoils a text file only where it matters', () => {
  expect(rowsIn('4x3x3\nmhhh\nhhmh\nhhhm\nSigned\0')).toEqual(ROWS);
  expect(parseFile('4x3x3\nmhhh\nh\0mh\nhhhm').message).toMatch(/Line 3 .* at cell 2/);
});

test('the writers give the bytes that other programs expect', () => {
  const made = (format) => makeBoardFile(format, layoutOf(ROWS, 9));
  expect([...made('mbf')]).toEqual([4, 3, 0, 3, 0, 0, 2, 1, 3, 2]);
  expect(made('mbf-hex')).toBe('04 03 00 03 00 00 02 01 03 02\n');
  expect(made('mine')).toBe('4x3x3\nmhhh\nhhmh\nhhhm\n');
  expect(made('link')).toMatch(/\?b=43&m=g88\n$/);
  expect(made('tatham')).toBe('4x3:1,2,m3a5\n');
});

test('a masked game ID with spare bits is the same board as its plain twin', () => {
  const plain = parseFile('9x9:7,8,u24001100200082a008000').layout;
  expect(rowsIn('9x9:7,8,mc0d6254bc6da9d1f40490')).toEqual(plain.minefield.toRows());
  expect(makeBoardFile('tatham', plain)).toBe('9x9:7,8,mc0d6254bc6da9d1f40490\n');
  expect(plain.start).toBe(8 * 9 + 7);
});

test.each([
  [9, 9, '1'],
  [16, 16, '2'],
  [30, 16, '3'],
  [30, 8, '3008'],
  [8, 100, '008100'],
])('a link names %i×%i as b=%s, and needs no m= if it is empty', (width, height, size) => {
  expect(makeBoardFile('link', layoutOf(blank(width, height)))).toContain(`b=${size}&`);
  expect(rowsIn(`?b=${size}`)).toEqual(blank(width, height));
});

test.each([
  [Uint8Array.of(4, 3, 0, 3, 0, 0, 2, 1, 3), /cut short: it ends after 9 bytes, in mine 3 of 3/],
  [Uint8Array.of(4, 3, 0, 1, 0, 0, 2, 1), /end after 6 bytes, but it has 8/],
  [Uint8Array.of(4, 3, 0, 2, 1, 1, 1, 1), /Mine 2, at byte 6, repeats column 2, row 2/],
  [Uint8Array.of(4, 3, 0, 1, 4, 0), /Mine 1, at byte 4, is off the 4x3 board/],
  [Uint8Array.of(0, 3, 0, 0), /0x3, but a side must be from 1/],
  ['04 03 00 03 00 00 02 01 03 0', /cut short: its 19 digits/],
  ['04 03 00 01\n00 0g', /Line 2 .* "g" at character 5/],
  ['4x3x3\nmhhh\nhhmh', /cut short: it ends at line 3, after 2 of 3 rows/],
  ['4x3x3\nmhhh\nhhmh\nhhhh', /says 3 mines, but the rows mark 2/],
  ['4x3x3\nF3HH\nHHFH\nHHHF', /Line 2 shows 3 at B1, but marks 2/],
  ['?b=43&m=g8', /cut short: it has 2 characters, and a 4x3 board needs 3/],
  ['?b=43&m', /cut short: it ends before its m=/],
  ['?b=43&m=g880', /too long/],
  ['?b=43&m=g8z', /"z" at character 3/],
  ['?b=43&m=g89', /a mine past the last cell/],
  ['?b=4&m=g88', /b= is "4"/],
  ['?b=99999999', /9999x9999, but a side must be from 1 to 1000/],
  ['?b=43&m=g88\n?b=43&m=g80', /more than one link/],
  ['9x9n10#12345', /a random seed, which holds no mines/],
  ['9x9:r10,u,abc', /not yet clicked/],
  ['4x3:1,2,m3a', /cut short/],
  ['4x3:0,0,u821', /starts at 0,0, on a mine/],
  ['4x3:4,0,u821', /off the board/],
  ['4x3n4:u821', /says n4, but lays 3/],
  ['*...\n\n..*', /Line 3 has 3 cells, but the board is 4 wide/],
  ['*...\n..\x85.', /Line 2 .* something that isn't text at cell 3/],
  ['.\n'.repeat(1001), /Line 1001 is past the limit/],
  [' \n', /The file is empty/],
  ['\nDear Ada,', /Line 2, "Dear Ada,", begins no board or replay/],
  ['<!doctype html>\n<p style="width: 9em">', /"<!doctype html>", begins no board or replay/],
  ['https://example.org/game.avf', /This link holds no board itself/],
  [Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1'), /^This is a picture/],
  [Buffer.from('PK\x03\x04\x14\0\0\0', 'latin1'), /a ZIP archive. Unpack it/],
  [Buffer.from(`PK\x03\x04${'\0'.repeat(26)}[Content_Types].xml`), /spreadsheet.* save it as CSV/],
  [gzipSync('*...'), /a gzip archive/],
  [Buffer.from("7z\xbc\xaf'\x1c", 'latin1'), /a 7z archive/],
  ['Rar!\x1a\x07\0', /a RAR archive/],
  [
    '{"x_size": 8, "y_size": 8, "mine_coords": [[1, 2]], "per_cell": 1}',
    /Minegauler board \(MGB\)/,
  ],
  [
    Buffer.from('\x7fELF\x02\x01\x01\0\xe9', 'latin1'),
    /^This binary file is in no format [^"]*MVR/,
  ],
  ['https://example.org/replay/k7m2', /a replay on a server. Open it in a browser/],
  [new Uint8Array(4 * 2 ** 20 + 1), /over the limit of 4 MB/],
])('damaged or foreign file %# is refused with its cause and place', (content, message) => {
  expect(parseFile(content)).toBeInstanceOf(FormatError);
  expect(parseFile(content).message).toMatch(message);
});

test("Minesweeper X's replay is named by its file's name, which changes nothing else", () => {
  expect(parseFile(Uint8Array.of(9, 1, 0, 200, 7), 'Best.MVR').message).toMatch(
    /Minesweeper X replay/,
  );
  expect(parseFile('b=43&m=g88', 'misnamed.mvr').format).toBe('link');
});

test('a board too large for a format is refused, and a game ID holds it', () => {
  const wide = layoutOf(blank(256, 2));
  expect(makeBoardFile('mbf', wide).message).toMatch(/at most 255 cells a side/);
  expect(makeBoardFile('link', wide).message).toMatch(/at most 100 cells a side/);
  expect(rowsIn(makeBoardFile('tatham', wide))).toEqual(blank(256, 2));
});

test('an MBF board whose first bytes look like a byte-order mark is still MBF', () => {
  expect(parseFile(Uint8Array.of(255, 254, 0, 1, 42, 0)).layout.minefield.isMine(42)).toBe(true);
});

test("an MBF board whose mines spell an AVF replay's summary is still MBF", () => {
  const mines = [0, 3, ...Buffer.from('[0|0]1')];
  expect(parseFile(Uint8Array.of(130, 60, 0, 4, ...mines)).format).toBe('mbf');
});

const side = fc.oneof(fc.integer({ min: 1, max: 12 }), fc.constantFrom(16, 30, 32, 46, 48, 100));
const boards = fc.tuple(side, side).chain(([width, height]) => {
  const row = fc.string({ unit: fc.constantFrom('*', '.'), minLength: width, maxLength: width });
  return fc.array(row, { minLength: height, maxLength: height });
});

test.each(BOARD_FORMATS)('any board written as %s reads back the same', (format) => {
  const survives = fc.property(boards, (rows) => {
    const firstSafe = rows.join('').indexOf('.');
    const start = firstSafe < 0 ? null : firstSafe;
    const file = parseFile(makeBoardFile(format, layoutOf(rows, start)));
    expect(file.format).toBe(format);
    expect(file.layout.minefield.toRows()).toEqual(rows);
    expect(file.layout.start).toBe(format === 'tatham' ? start : null);
  });
  fc.assert(survives, { seed: 6, numRuns: 80 });
});
