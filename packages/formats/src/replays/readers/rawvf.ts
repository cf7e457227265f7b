import type { Minefield } from '@sappers/model';
import { parseGridLines, takeRows } from '../../boards/grid-lines.ts';
import { excerpt, FormatError, quote } from '../../error.ts';
import type { GameFile } from '../../game-file.ts';
import { checkGrid } from '../../limits.ts';
import { linesOf, trim, type Line } from '../../text.ts';
import { MOUSE_CODES, SQUARE_SIZE } from '../mouse.ts';
import { MouseGame } from './mouse-game.ts';
import type { StatedEnding } from './stated-ending.ts';

const HEADER_LINE = /^[ \t\u00a0\ufeff\ufffd]*(?:rawvf_version|width|height)[ \t\u00a0\ufffd]*:/im;
const GRID_ROW = /^[0*]+$/;
const TIME_AND_CODE = /^(-?[\d.,]+)[\s\ufffd]+([a-z]{2})(?![a-z])/i;
const SECONDS = /^-?\d{1,9}(?:[.,]\d*)?$/;
const PIXELS = /\([\s\ufffd]*(-?\d{1,9})[\s\ufffd]+(-?\d{1,9})[\s\ufffd]*\)/;

/** Values that stand for other rules than Minesweeper's, by their key. */
const OTHER_GAMES = [
  { key: 'level', value: 'marathon', reason: 'a marathon is several boards' },
  { key: 'mode', value: 'cheat', reason: 'cheat mode has other rules' },
];

const OUTCOMES = new Map<string, StatedEnding['outcome']>([
  ['won', 'won'],
  ['win', 'won'],
  ['lost', 'lost'],
  ['loss', 'lost'],
]);

/** Only these are kept, as a header may have a million others. */
const KEYS = new Set(
  'width height mines squaresize marks questionmarks superclick player level mode time status'.split(
    ' ',
  ),
);

/** The header's values by their key in lower case. */
type Header = ReadonlyMap<string, Line>;
type Lines = Generator<Line, undefined>;

export function isRawvf(text: string): boolean {
  return HEADER_LINE.test(text);
}

export function parseRawvf(text: string): GameFile {
  const lines = linesOf(text);
  const { header, firstRows } = readHeader(lines);
  refuseOtherGames(header);
  const minefield = readGrid(header, lines, firstRows);
  const game = new MouseGame(minefield, {
    squareSize: header.has('squaresize') ? numberIn(header, 'SquareSize', 1) : SQUARE_SIZE,
    questionMarks: isSet(header, 'marks', 'on') || isSet(header, 'questionmarks', 'on'),
    leftClickChords: isSet(header, 'superclick', 'on'),
  });
  play(lines, game);
  return game.toFile('rawvf', header.get('player')?.text ?? null, statedEnding(header));
}

function statedEnding(header: Header): StatedEnding {
  const time = header.get('time')?.text ?? '';
  return {
    outcome: OUTCOMES.get(header.get('status')?.text.toLowerCase() ?? ''),
    timeMs: SECONDS.test(time) ? millisecondsIn(time) : undefined,
  };
}

function millisecondsIn(seconds: string): number {
  return Math.round(Number(seconds.replace(',', '.')) * 1000);
}

/** The header ends at `Board:` or, where that is left out, at the grid's first row. */
function readHeader(lines: Lines): { header: Header; firstRows: Line[] } {
  const header = new Map<string, Line>();
  let lastNumber = 0;
  for (let line = lines.next().value; line; line = lines.next().value) {
    if (GRID_ROW.test(line.text)) return { header, firstRows: [line] };
    lastNumber = line.number;
    const colon = line.text.indexOf(':');
    if (colon < 0) continue;
    const key = trim(line.text.slice(0, colon)).toLowerCase();
    if (key === 'board') return { header, firstRows: [] };
    if (!KEYS.has(key)) continue;
    header.set(key, { number: line.number, text: trim(line.text.slice(colon + 1)) });
  }
  throw new FormatError(
    `The RAWVF replay is cut short: it ends at line ${lastNumber}, before its board.`,
    { code: 'ends-before-board', line: lastNumber },
  );
}

function isSet(header: Header, key: string, value: string): boolean {
  return header.get(key)?.text.toLowerCase() === value;
}

function numberIn(header: Header, key: string, least: number): number {
  const line = header.get(key.toLowerCase());
  if (!line)
    throw new FormatError(`The RAWVF header has no "${key}:" line before the board.`, {
      code: 'bad-field',
      field: key,
    });
  if (/^\d{1,9}$/.test(line.text) && Number(line.text) >= least) return Number(line.text);
  throw new FormatError(
    `Line ${line.number} gives ${key} as ${quote(line.text)}, ` +
      `but it must be a whole number from ${least}.`,
    { code: 'bad-line', line: line.number, text: excerpt(line.text) },
  );
}

function refuseOtherGames(header: Header): void {
  for (const { key, value, reason } of OTHER_GAMES) {
    const line = header.get(key);
    if (line && isSet(header, key, value)) {
      throw new FormatError(`Line ${line.number} rules this replay out: ${reason}.`, {
        code: 'other-rules',
      });
    }
  }
}

function readGrid(header: Header, lines: Lines, firstRows: Line[]): Minefield {
  const grid = { width: numberIn(header, 'Width', 1), height: numberIn(header, 'Height', 1) };
  const mines = header.has('mines') ? numberIn(header, 'Mines', 0) : null;
  checkGrid(grid, 'The RAWVF header');
  const rows = takeRows(lines, grid, firstRows);
  const minefield = parseGridLines(rows, grid, { mine: '*', safe: '0' });
  if (mines !== null && minefield.mines !== mines) {
    throw new FormatError(
      `The header says "Mines: ${mines}", but the board from line ${rows[0]?.number ?? 1} ` +
        `has ${minefield.mines}.`,
      { code: 'wrong-mine-count', stated: mines, found: minefield.mines },
    );
  }
  return minefield;
}

/** Programs add all sorts of lines of their own; only the mouse's matter. */
function play(lines: Lines, game: MouseGame): void {
  for (const { number, text } of lines) {
    if (GRID_ROW.test(text) && text !== '0') {
      throw new FormatError(`Line ${number} is one row more than the header's Height.`, {
        code: 'extra-row',
        line: number,
      });
    }
    const [, seconds = '', word] = TIME_AND_CODE.exec(text) ?? [];
    const code = MOUSE_CODES.find((known) => known === word?.toLowerCase());
    if (!code) continue;
    const pixels = PIXELS.exec(text);
    if (!pixels || !SECONDS.test(seconds)) {
      throw new FormatError(
        `Line ${number} is cut short or damaged: ${quote(text)} should be a mouse event ` +
          'such as "1.25 lc (40 8)".',
        { code: 'bad-line', line: number, text: excerpt(text) },
      );
    }
    game.handle(code, millisecondsIn(seconds), Number(pixels[1]), Number(pixels[2]));
    if (!game.isPlaying) return;
  }
}
