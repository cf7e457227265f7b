import { neighbours, type Cell, type Seat } from '@sappers/model';
import { clamp } from '../camera.ts';
import { isColoured } from '../scene.ts';
import { cornerOf, inCell, outline, type FrameContext } from './frame-context.ts';
import { boldFont, colourOf } from './palette.ts';

/** In CSS pixels. */
const NAME_TAG = { height: 16, padding: 5, font: 11, widest: 110 };
/** A name tag covers numbers, so it shows briefly, on a few cursors, and not near the player's. */
const NAME_TAG_MS = 2000;
const MOST_NAME_TAGS = 8;
const CLEAR_REACH = 3;

/** The other players' cursors: an outline each, with a name while it moves. */
export class Cursors {
  #seen = new Map<Seat, { readonly cell: Cell; readonly since: number }>();
  #timer = 0;

  constructor(private readonly redraw: () => void) {}

  /** `own` is the cell that this player points at, and `working` the one to keep readable around. */
  draw(frame: FrameContext, own: Cell | null, working: Cell | null): void {
    const { scene, palette, grid, span } = frame;
    const now = performance.now();
    const clear = working === null ? [] : neighbours(scene.board, working, CLEAR_REACH);
    const before = this.#seen;
    const named: [Seat, Cell][] = [];
    this.#seen = new Map();
    for (const [seat, cell] of scene.cursors) {
      if (seat === scene.seat || !grid.isInSpan(span, cell)) continue;
      const last = before.get(seat);
      const since = last?.cell === cell ? last.since : now;
      this.#seen.set(seat, { cell, since });
      const isShown = isColoured(scene, seat);
      const colour = isShown ? colourOf(palette, seat) : palette('board-ink-soft');
      inCell(frame, cell, () => outline(frame, colour, isShown ? 2 : 1));
      const isFresh = isShown && now - since < NAME_TAG_MS && !clear.includes(cell);
      if (isFresh || cell === own) named.push([seat, cell]);
    }
    for (const [seat, cell] of named.slice(0, MOST_NAME_TAGS)) drawNameTag(frame, seat, cell);
    clearTimeout(this.#timer);
    if (named.length > 0) this.#timer = window.setTimeout(this.redraw, NAME_TAG_MS / 4);
  }
}

/** Writes a player's name on a tag by a cell. */
export function drawNameTag(frame: FrameContext, seat: Seat, cell: Cell): void {
  const { ctx, palette, scene, side, pixelRatio, visible } = frame;
  const name = scene.nameOf(seat);
  if (!name) return;
  const height = NAME_TAG.height * pixelRatio;
  const padding = NAME_TAG.padding * pixelRatio;
  ctx.font = boldFont(NAME_TAG.font * pixelRatio);
  const text = shortened(name, (text) => ctx.measureText(text).width / pixelRatio);
  const width = ctx.measureText(text).width + 2 * padding;
  const [left, top] = cornerOf(frame, cell);
  const x = clamp(left + side * 0.75, visible.x, visible.x + visible.width - width);
  const y = clamp(top + side * 0.85, visible.y, visible.y + visible.height - height);

  ctx.fillStyle = isColoured(scene, seat) ? colourOf(palette, seat) : palette('board-ink-soft');
  ctx.beginPath();
  ctx.roundRect(x, y, width, height, [0, height / 2, height / 2, height / 2]);
  ctx.fill();
  ctx.fillStyle = palette('player-ink');
  ctx.textAlign = 'left';
  ctx.textBaseline = 'middle';
  ctx.fillText(text, x + padding, y + height / 2);
}

function shortened(name: string, widthOf: (text: string) => number): string {
  const letters = Array.from(name);
  let text = name;
  while (widthOf(text) > NAME_TAG.widest && letters.pop()) text = `${letters.join('')}…`;
  return text;
}
