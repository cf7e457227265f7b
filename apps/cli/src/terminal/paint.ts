import { styleText } from 'node:util';
import {
  cellAt,
  columnName,
  columnOf,
  FACE_SYMBOLS,
  HIDDEN,
  makeSizeText,
  rowOf,
  type Cell,
  type VisibleBoard,
} from '@sappers/model';

type Style = Parameters<typeof styleText>[0];

/** By symbol. The terminal's own palette is used, so that it suits a light or a dark one. */
const STYLES: Partial<Record<string, Style>> = {
  0: 'dim',
  1: ['bold', 'blueBright'],
  2: ['bold', 'green'],
  3: ['bold', 'red'],
  4: ['bold', 'magenta'],
  5: ['bold', 'yellow'],
  6: ['bold', 'cyan'],
  f: ['black', 'bgYellow'],
  q: ['black', 'bgCyan'],
  X: ['bold', 'whiteBright', 'bgRed'],
  '*': 'inverse',
  w: ['whiteBright', 'bgMagenta'],
};

export interface Frame {
  /** The room for the board and its labels, in characters and lines. */
  readonly columns: number;
  readonly rows: number;
  /** A board that doesn't fit shows the part around this cell. */
  readonly centre: Cell;
  readonly colour: boolean;
}

/** The same layout as `makeBoardText`, in colour and cut to the frame. */
export function paintBoard(board: VisibleBoard, frame: Frame): string[] {
  const labelWidth = String(board.height).length;
  const cellWidth = columnName(board.width - 1).length;
  const across = Math.floor((frame.columns - labelWidth) / (cellWidth + 1));
  const xs = around(columnOf(board, frame.centre), across, board.width);
  const ys = around(rowOf(board, frame.centre), frame.rows - 2, board.height);

  const paint = (text: string, style: Style | undefined): string =>
    style && frame.colour ? styleText(style, text, { validateStream: false }) : text;
  const paintCell = (x: number, y: number): string => {
    const symbol = FACE_SYMBOLS.charAt(board.cells[cellAt(board, x, y)] ?? HIDDEN);
    return ' '.repeat(cellWidth) + paint(symbol, STYLES[symbol]);
  };
  const isCut = xs.length < board.width || ys.length < board.height;
  const letters = xs.map((x) => columnName(x).padStart(cellWidth + 1)).join('');
  return [
    makeSizeText(board) + (isCut ? ', shown in part: "look CELL" moves the view' : ''),
    ' '.repeat(labelWidth) + paint(letters, 'bold'),
    ...ys.map((y) => {
      const label = paint(String(y + 1).padStart(labelWidth), 'bold');
      return label + xs.map((x) => paintCell(x, y)).join('');
    }),
  ];
}

/** Up to `room` of the numbers below `total`, with `centre` as near their middle as can be. */
function around(centre: number, room: number, total: number): number[] {
  const length = Math.min(Math.max(room, 1), total);
  const first = Math.min(Math.max(centre - Math.floor(length / 2), 0), total - length);
  return Array.from({ length }, (_, index) => first + index);
}
