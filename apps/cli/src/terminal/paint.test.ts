import { stripVTControlCharacters } from 'node:util';
import { Board, makeBoardText, Minefield, parseCellName } from '@sappers/model';
import { expect, test } from 'vitest';
import { paintBoard } from './paint.ts';

const board = new Board(Minefield.fromRows(Array(12).fill('..*'.repeat(10))));
board.reveal(0);
board.mark(2, 'flag');

test('a board that fits is the plain one, in colour', () => {
  const painted = paintBoard(board, { columns: 100, rows: 20, centre: 0, colour: true }).join('\n');
  expect(painted).toContain('\x1b[');
  expect(stripVTControlCharacters(painted)).toBe(makeBoardText(board));
});

test('a board that does not fit shows the part around a cell', () => {
  const centre = parseCellName(board, 'AC12');
  expect(paintBoard(board, { columns: 14, rows: 4, centre, colour: false }).slice(1)).toEqual([
    '   AA AB AC AD',
    '11  ?  ?  ?  ?',
    '12  ?  ?  ?  ?',
  ]);
});
