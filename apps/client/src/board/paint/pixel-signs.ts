// The classic theme's pictures. A cell is 16 of their pixels wide, whatever its size on the screen.
import type { FaceStyle, Signs } from './faces.ts';
import type { CanvasContext } from './palette.ts';

const CELL_PIXELS = 16;

/** Rows of signs. Each sign but the dot stands for a colour. */
type Picture = readonly string[];

/** Cuts apart pictures that are drawn side by side. */
function picturesIn(sheet: string): Picture[] {
  const rows = sheet
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' '));
  return (rows[0] ?? []).map((_, index) => rows.map((row) => row[index] ?? ''));
}

const NUMERALS = picturesIn(`
  ....###... .########. #########. ###...###. ########## .########. ########## .########.
  ...####... ########## ########## ###...###. ########## #########. ########## ##########
  ..#####... ###....### .......### ###...###. ###....... ###....... .......### ###....###
  .######... .......### .......### ###...###. ###....... ###....... ......###. ###....###
  ....###... .....####. ..#######. ########## #########. #########. .....###.. .########.
  ....###... ...####... ..#######. ########## ########## ########## .....###.. .########.
  ....###... .####..... .......### ......###. .......### ###....### ....###... ###....###
  ....###... ###....... .......### ......###. .......### ###....### ....###... ###....###
  .########. ########## ########## ......###. ########## ########## ...###.... ##########
  .########. ########## #########. ......###. #########. .########. ...###.... .########.
`);

const [flag = [], question = []] = picturesIn(`
  ....oo.... ..######..
  ..oooo.... .###..###.
  oooooo.... .##....##.
  ..oooo.... ......###.
  ....oo.... .....###..
  .....#.... ....###...
  .....#.... ....##....
  ....###... ..........
  ..#######. ....##....
  ..#######. ....##....
`);

const [mine = [], cross = []] = picturesIn(`
  ......#...... .............
  ......#...... ##.........##
  ..#.#####.#.. .##.......##.
  ...#######... ..##.....##..
  ..##oo#####.. ...##...##...
  ..##oo#####.. ....##.##....
  ############# .....###.....
  ..#########.. ....##.##....
  ..#########.. ...##...##...
  ...#######... ..##.....##..
  ..#.#####.#.. .##.......##.
  ......#...... ##.........##
  ......#...... .............
`);

export function pixelSigns(ctx: CanvasContext, { side, palette }: FaceStyle): Signs {
  const black = palette('board-ink');
  return {
    flag: () => drawPixels(ctx, side, flag, black, palette('board-flag')),
    wrongFlag() {
      this.mine(black, palette('cell-open'));
      drawPixels(ctx, side, cross, palette('board-flag'));
    },
    question: () => drawPixels(ctx, side, question, black),
    mine: (ink) => drawPixels(ctx, side, mine, ink, palette('tile-light')),
    number: (number, colour) => drawPixels(ctx, side, NUMERALS[number - 1] ?? [], colour),
  };
}

/** Draws a picture in the middle of the cell at the origin: `#` in `ink`, and `o` in `accent`. */
function drawPixels(
  ctx: CanvasContext,
  side: number,
  picture: Picture,
  ink: string,
  accent = ink,
): void {
  // Each edge falls on a whole device pixel, so nothing is blurred.
  const first = Math.ceil((CELL_PIXELS - picture.length) / 2);
  const edge = (index: number): number => Math.round(((first + index) * side) / CELL_PIXELS);
  picture.forEach((row, y) => {
    Array.from(row).forEach((sign, x) => {
      if (sign === '.') return;
      ctx.fillStyle = sign === '#' ? ink : accent;
      ctx.fillRect(edge(x), edge(y), edge(x + 1) - edge(x), edge(y + 1) - edge(y));
    });
  });
}
