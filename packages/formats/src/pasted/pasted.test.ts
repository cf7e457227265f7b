import { Board, makeBoardText, Minefield } from '@sappers/model';
import { expect, test } from 'vitest';
import { parseFile } from '../index.ts';

const ROWS = ['*...', '..*.', '...*'];
const GRID = ROWS.join('\n');
const LINK = 'https://llamasweeper.com/#/game/board-editor?b=43&m=g88';

function read(text) {
  const file = parseFile(text);
  if (!file.layout) return file.message;
  return { rows: file.layout.minefield.toRows(), notes: file.notes.map(({ message }) => message) };
}

test.each([
  '*\t\t\t\n\t\t*\t\n\t\t\t*\n',
  '*,,,\r\n,,*,\r\n,,,*',
  '*;.;.;.;\n.;.;*;.;\n.;.;.;*;\n;;;;',
  '"*", ".", ".", "."\n".", ".", "*", "."\n".", ".", ".", "*"',
  '[\n  "*...",\n  "..*.",\n  "...*"\n]',
  '*211\n12*2\n012*',
  '*\t2\t1\t1\n1\t2\t*\t2\n\t1\t2\t*',
  '*000\n00*0\n000*',
  '*---\n--*-\n---*',
  '💣⬜⬜⬜\n⬜⬜💣⬜\n⬜⬜⬜💣',
  '💣2️⃣1️⃣1️⃣\n1️⃣2️⃣💣2️⃣\n0️⃣1️⃣2️⃣💣',
  '| * |   |   |   |\n|---|---|---|---|\n|   |   | * |   |\n|   |   |   | * |',
  '+----+\n|*...|\n|..*.|\n|...*|\n+----+',
  '\tA\tB\tC\tD\n1\t*\t\t\t\n2\t\t\t*\t\n3\t\t\t\t*',
  '  A B C D\n1 * . . .\n2 . . * .\n3 . . . *',
  `Look\n\n${GRID}`,
  `3 4\n${GRID}`,
  `4x3\n${GRID}`,
  `Mines: 3\n${GRID}`,
  `Try this one:\n\`\`\`text\n${GRID}\n\`\`\`\nGood luck!`,
  `\`\`\`${GRID}\`\`\``,
  `Well\n...\nhere it is\n\n${GRID}`,
  `\x1b[31m${GRID}\x1b[0m`,
  '```\n4x3x3\nmhhh\nhhmh\nhhhm\n```',
  'As hex:\n04 03 00 03 00 00\n02 01 03 02\nHave fun',
  `try this ${LINK} it is fun`,
  `Seen [${LINK}](${LINK})?`,
  `(see ${LINK}).`,
  `Have a look at ${LINK}!\nAda`,
  `Look:\n${LINK.slice(0, -4)}\n${LINK.slice(-4)}\n\nAda`,
  'At 12:30 I lost 4x3:1,2,m3a5, twice.',
  `${GRID}\n\n${LINK}`,
  '{"width":4,"height":3,"mines":3,"rows":["*...","..*.","...*"],"bbbv":6}',
  '?b=43 &m=g88',
  '?b=43\n\n&m=g88',
  '?b=43\n> &m=g88',
  '?b=4\n\n3&m=g88',
  '?m=g88\n&b=43',
  '> ?b=43&m=g\n> 88',
  '<https://llamasweeper.com/#/game/board-editor?b=43\n&m=g88>',
  'https://a.b/?b=43&c=(1,2)&m=g88',
  'See https://a.b/?b=43\n&m=g88.',
  `${LINK}。好`,
  `_${LINK}_`,
  '_4x3:1,2,m3a5_',
  `${GRID}\nsee https://forum.example/view?b=12`,
  `Board       4x3/3\nPlayer      Bob ?b=1\n\n${GRID}`,
  `Board       4x3/3\nPlayer      Bob ?b=22&m=g\n\n${GRID}`,
  '||💣||||⬜||||⬜||||⬜||\n||⬜||||⬜||||💣||||⬜||\n||⬜|| ||⬜|| ||⬜|| ||💣||',
  ...['|-|-|-|-|', '| - | - | - | - |', '|:-:|:-:|:-:|:-:|', '---|---|---|---'].flatMap((rule) => [
    `|*|.|.|.|\n${rule}\n|.|.|*|.|\n|.|.|.|*|`,
    `|*| | | |\n${rule}\n| | |*| |\n| | | |*|`,
    `| | | | |\n${rule}\n|*|.|.|.|\n|.|.|*|.|\n|.|.|.|*|`,
    `| |A|B|C|D|\n${rule}\n|1|*|.|.|.|\n|2|.|.|*|.|\n|3|.|.|.|*|`,
  ]),
  `Board\n---\n${GRID}`,
  `Board\n----\n${GRID}\n----`,
  '[["*",".",".","."],[".",".","*","."], [".",".",".","*"]]',
  '[*][.][.][.]\n[.][.][*][.]\n[.][.][.][*]',
  '`*...`\n`..*.`\n`...*`',
  `\`\`\`\n${GRID}\n\`\`\`\n----`,
  `4x3\n\`\`\`bash\n${GRID}\n\`\`\``,
  `**Go**\n\`\`\`\n${GRID}\n\`\`\``,
  '*\t.\t.\t.\n\t.\t.\t*\t.\n.\t.\t.\t*',
  'hex: 04 03 00 03 00 00 02 01 03 02',
  'try\n04030003000002010302',
  `20 12 25 2026 by Bob\n${GRID}`,
])('%j is the board', (text) => {
  expect(read(text)).toEqual({ rows: ROWS, notes: [] });
});

test.each([
  ['x...\n..X.\n...x', 'Each "x" was read as a mine.'],
  ['# . . .\n. . # .\n. . . #', 'Each "#" was read as a mine.'],
  ['1000\n0010\n0001', 'Each "1" was read as a mine.'],
  ['1,,,\n,,1,\n,,,1', 'Each "1" was read as a mine.'],
  ['9211\n1292\n0129', 'Each "9" was read as a mine.'],
  ['[[-1, 2, 1, 1],\n [1, 2, -1, 2],\n [0, 1, 2, -1]]', 'Each "-1" was read as a mine.'],
  ['[[-1  2  1  1]\n [ 1  2 -1  2]\n [ 0  1  2 -1]]', 'Each "-1" was read as a mine.'],
  ['*...\n..*.\n\n...*', 'Line 3 is blank. The rows above and below it were read as one board.'],
  ['x...\n..x.\n...x\nsee https://forum.example/view?b=12', 'Each "x" was read as a mine.'],
  ['*...\n--*-\n...*', 'Both "." and "-" were read as safe cells.'],
  ['*,.,.,.\n.,,*,.\n.,.,.,*', 'Both "." and a blank were read as safe cells.'],
  ...['-', '*'].map((bullet) => [
    ROWS.map((row) => `${bullet} ${row}`).join('\n'),
    `The "${bullet}" that begins each line was read as a bullet, and not as a cell.`,
  ]),
  ...['|---|---|---|---|', '|-|-|-|-|'].map((rule) => [
    `| | | | |\n${rule}\n|*| | | |\n| | |*| |\n| | | |*|`,
    "Line 1 was read as a table's empty header, and not as a row.",
  ]),
  ...[',', '\t'].map((separator) => [
    'My board,,,\n*,,,\n,,*,\n,,,*'.replaceAll(',', separator),
    'Line 1 was read as a title, and line 2 as row 1.',
  ]),
])('%j is the board, with a note on what was assumed', (text, note) => {
  expect(read(text)).toEqual({ rows: ROWS, notes: [note] });
});

test.each([
  ['\t\t\n\t*\t\n\t\t', ['...', '.*.', '...']],
  ['1010\n0001\n0000', ['*.*.', '...*', '....']],
  ['1**1\n1221\n0000', ['.**.', '....', '....']],
  ['1x2x1\n11211', ['.*.*.', '.....']],
])('%j keeps its blank rows, and is taken for no other format', (text, rows) => {
  expect(read(text).rows).toEqual(rows);
});

test.each([
  ['```oooo\nxooo\nooxo```', ['....', '*...', '..*.'], [/"x" was read as a mine/]],
  ['3x3\n*..\n..*\n...', ['*..', '..*', '...'], []],
  ['5x2/2\n*....\n....*', ['*....', '....*'], []],
  ['**Try**\n```\n*....\n....*\n```', ['*....', '....*'], []],
  ['*\t\t.\n.\t\t*', ['*.', '.*'], [/tabs were read as spacing/]],
  ['* *\n* *', ['**', '**'], [/every cell is a mine/]],
  ['|*|-|\n|-|-|\n|-|*|', ['*.', '..', '.*'], [/Line 2 .* not as a rule/]],
  ['Board\n--\n*-', ['..', '*.'], [/Line 2 .* not as a rule/]],
  ['"*." ".*"', ['*..*'], [/read as one row/]],
  ['See ?b=2\n\n2', ['..', '..'], [/no m=/]],
])('%j is %j, with the notes %j', (text, rows, notes) => {
  expect(read(text)).toEqual({ rows, notes: notes.map((note) => expect.stringMatching(note)) });
});

test.each([
  ['?b=43 &m', /ends before its m=/],
  ['?b=43&c=1\nm=g88', /m= has come apart/],
  ['?b=43\n\n&m=g8', /m= is cut short/],
  [`x..\n..x\nsee ${LINK}`, /different boards/],
  ['*..\n..\nsee https://forum.example/view?b=12', /Line 2 has 2 cells/],
  ['here: x...\n....\n....', /Line 1 seems to have a row/],
  ['Here is my board: .*..\n\n..*.\n\n...*', /Line 1 seems to have a row/],
  ['Here is my board: ....\n\n..*.\n\n...*', /Line 1 seems to have a row/],
  ['board = [["*","."],[".","*"],[".","."]]', /Line 1 seems to have a row/],
  ['```\n*..\n```\n```\n..*\n```', /more than one board/],
  ['```\n*..\n..*\n```\n```\n...\n```', /more than one board/],
  [`9x9\n${GRID}`, /The size says 9x9, but the rows make 4x3/],
  ['this: 02 02 00 01 00 00, or 02 02 00 01 01 01', /more than one board in hex/],
  ['2x1x1\nmh\n\n2x1x1\nhm', /more than one board here: line 4 begins another/],
  ['2x1x1\nmh\nhh', /Line 3 is a row too many/],
  [`${GRID}\n\n${GRID}`, /^Line 4 is blank, so this may be two boards/],
  [`${GRID}\nor\n${GRID}`, /more than one board here: line 1 begins one, and line 5 another/],
  ['*   \n  * \n   *', /Line 1 has only mines and spaces/],
  ['*\n\t\t*\n\t\t\t*', /Line 2 has 3 cells, but the board is 1 wide/],
  ['*..x\n..*.', /"\*" and "x", and either could be a mine/],
  ['*211\n13*2\n012*', /Line 2 shows 3 at B2, but the mines drawn around it make 2/],
  ['Z...\n..Z.\n...Z', /Line 1 looks like a row of the board, but has "z" at cell 1/],
  ['*,.,.,Remarks\n.,.,*,fine', /Line 1 .* has "remarks" at cell 4/],
  ['o...\n..o.', /"o" and ".", and either could be a mine/],
  ['????\n12??\n01??', /Line 1 has "\?", a hidden cell/],
  ['*..a\n..*.\n...*', /Line 1 looks like a row of the board, but has "a" at cell 4/],
  ['....\n....\n%%%.', /Line 3 looks like a row of the board, but has "%" at cell 1/],
  [`Try this one: ${GRID}`, /Line 1 seems to have a row of the board beside other text/],
  [`${GRID} is the one I lost`, /Line 3 seems to have a row/],
  [`4x3/4\n${GRID}`, /The size says 4 mines, but the rows show 3/],
  [`try ${LINK.slice(0, -1)} a lot`, /m= is cut short/],
  [`${LINK} or ${LINK.replace('g88', 'g80')}`, /more than one link or game ID/],
  [`${GRID}\n\n${LINK.replace('g88', 'g80')}`, /different boards/],
  ['{"rows":["*."]}\n{"rows":[".*"]}', /more than one board in this JSON/],
  ['{"width":3,"rows":["*.",".."]}', /gives "width" as 3, but its rows make that 2/],
  ['{"rows":["*.",".."],"start":[0,0]}', /"start" is on a mine/],
  ['{"rows":["*.",".."', /cut short or isn't valid JSON/],
  [`${'.'.repeat(1001)}\n${'*'.repeat(1001)}`, /Line 1 is past the limit of 1000 cells/],
  ['Dear Ada,\n...\nTim', /"Dear Ada,", begins no board or replay/],
])('%j is refused, with the reason', (text, message) => {
  expect(read(text)).toMatch(message);
});

test('a blank last row or column gets a note, as a spreadsheet may have added it', () => {
  expect(read('*,,\n,*,\n,,').notes).toEqual([
    'The last row is all blank, and was read as safe cells.',
    'The last column is all blank, and was read as safe cells.',
  ]);
});

test("generate's JSON and the API's keep their start", () => {
  expect(parseFile(JSON.stringify({ rows: ROWS, start: [1, 2] })).layout.start).toBe(9);
  expect(parseFile(JSON.stringify({ layout: { rows: ROWS, start: 9 } })).layout.start).toBe(9);
});

test('a request for a room needs no start', () => {
  const request = JSON.stringify({ mode: 'coop', layout: { rows: ROWS } });
  expect(read(request)).toEqual({ rows: ROWS, notes: ['Only the board was read from this JSON.'] });
});

test('a lost game, as the terminal prints it, is its board', () => {
  const rows = [...ROWS, ...Array(8).fill('....')].map((row) => row.repeat(7));
  const board = new Board(Minefield.fromRows(rows));
  board.reveal(10 * 28);
  board.mark(0, 'flag');
  board.mark(1, 'flag');
  board.reveal(4);
  board.showMines();
  expect(read(`${makeBoardText(board)}\nYou hit a mine.`)).toEqual({ rows, notes: [] });
});
