// The classic theme's pictures. A cell is 16 of their pixels wide, whatever its size on the screen.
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

export const PICTURES = { flag, question, mine, cross };
export const numeralOf = (number: number): Picture => NUMERALS[number - 1] ?? [];

/** Draws a picture in the middle of the cell at the origin: `#` in `ink`, and `o` in `accent`. */
export function drawPixels(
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
