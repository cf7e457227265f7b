import { FLAG, HIDDEN, HIT, isShut, MINE, NOBODY, QUESTION, WRONG_FLAG } from '@sappers/model';
import type { Face, Seat } from '@sappers/model';
import { colourOf, contextOf, writeCentred, type Palette, type CanvasContext } from './palette.ts';
import { SHAPE_SIDE, SHAPES } from './shapes.ts';

/** A face that only the painter knows: a hidden cell that is pushed in. */
export const PRESSED = 15;

/** All that decides how a cell looks, packed into one number that is cheap to compare. */
export type SpriteKey = number;

const FACE_BITS = 15;
/** The cell carries its owner's initial. */
export const HAS_INITIAL = 16;
/** The neighbour on this side was opened by another player. */
export const BORDER_LEFT = 32;
export const BORDER_TOP = 64;
const OWNER_SHIFT = 7;

export const spriteKeyOf = (face: Face, owner: Seat = NOBODY): SpriteKey =>
  (owner << OWNER_SHIFT) | face;

/** Below this many CSS pixels a cell has no room for its owner's initial. */
const SMALLEST_CELL_WITH_INITIAL = 16;
const TERRITORY_OPACITY = 0.17;

export interface SpriteStyle {
  /** A cell's side in device pixels. */
  readonly side: number;
  readonly pixelRatio: number;
  readonly palette: Palette;
  readonly minesArePrizes: boolean;
  readonly initialOf: (seat: Seat) => string;
}

/** Pictures of cells, each drawn once, at exactly the size that it is shown. */
export class Sprites {
  readonly #drawn = new Map<SpriteKey, HTMLCanvasElement>();
  readonly #initials = new Map<Seat, string>();

  constructor(readonly style: SpriteStyle) {}

  /** Whether a player whose initial was drawn has since been renamed. */
  get isStale(): boolean {
    return [...this.#initials].some(([seat, initial]) => this.style.initialOf(seat) !== initial);
  }

  get(key: SpriteKey): HTMLCanvasElement {
    const known = this.#drawn.get(key);
    if (known) return known;
    const { side, palette } = this.style;
    const sprite = document.createElement('canvas');
    sprite.width = sprite.height = side;
    const ctx = contextOf(sprite);
    const face = key & FACE_BITS;
    const owner = key >> OWNER_SHIFT;
    drawFace(ctx, this.style, face, owner);
    ctx.fillStyle = palette('board-ink-soft');
    if (key & BORDER_LEFT) ctx.fillRect(0, 0, hairlineOf(this.style), side);
    if (key & BORDER_TOP) ctx.fillRect(0, 0, side, hairlineOf(this.style));
    if (key & HAS_INITIAL) this.#drawInitial(ctx, owner, face < HIDDEN);
    this.#drawn.set(key, sprite);
    return sprite;
  }

  #drawInitial(ctx: CanvasContext, owner: Seat, isOpen: boolean): void {
    const { side, palette, pixelRatio, initialOf } = this.style;
    const radius = side * (isOpen ? 0.17 : 0.21);
    const centre = isOpen ? radius : side - radius - side * 0.02;
    ctx.fillStyle = colourOf(palette, owner);
    ctx.beginPath();
    ctx.arc(centre, centre, radius, 0, 2 * Math.PI);
    ctx.fill();
    if (side < SMALLEST_CELL_WITH_INITIAL * pixelRatio) return;
    this.#initials.set(owner, initialOf(owner));
    ctx.fillStyle = palette('player-ink');
    writeCentred(ctx, initialOf(owner), centre, centre, radius * 1.45);
  }
}

/** Fills a shape into a cell whose corner is the origin, or strokes it if a `width` is given. */
export function drawShape(
  ctx: CanvasContext,
  side: number,
  shape: keyof typeof SHAPES,
  colour: string,
  width?: number,
): void {
  const path = new Path2D(SHAPES[shape]);
  ctx.save();
  ctx.scale(side / SHAPE_SIDE, side / SHAPE_SIDE);
  ctx.fillStyle = ctx.strokeStyle = colour;
  ctx.lineCap = ctx.lineJoin = 'round';
  ctx.lineWidth = width ?? 1;
  if (width === undefined) ctx.fill(path);
  else ctx.stroke(path);
  ctx.restore();
}

function drawFace(ctx: CanvasContext, style: SpriteStyle, face: Face, owner: Seat): void {
  const { side, palette } = style;
  const ink = palette('board-ink');
  drawGround(ctx, style);
  if (isShut(face) || face === WRONG_FLAG) drawTile(ctx, style);

  switch (face) {
    case HIDDEN:
      break;
    case PRESSED:
      fillTile(ctx, style, palette('cell-pressed'));
      break;
    case FLAG:
    case WRONG_FLAG:
      ctx.globalAlpha = face === FLAG ? 1 : 0.45;
      drawShape(ctx, side, 'pennant', palette('board-flag'));
      drawShape(ctx, side, 'pole', ink, 1.8);
      ctx.globalAlpha = 1;
      if (face === WRONG_FLAG) drawShape(ctx, side, 'cross', palette('board-danger'), 2.2);
      break;
    case QUESTION:
      ctx.fillStyle = ink;
      writeCentred(ctx, '?', side / 2, side * 0.48, side * 0.62);
      break;
    case MINE:
      drawMine(ctx, side, ink, palette('cell-open'));
      break;
    case HIT: {
      const isPrize = style.minesArePrizes && owner !== NOBODY;
      const ground = isPrize ? colourOf(palette, owner) : palette('cell-hit');
      fillTile(ctx, style, ground);
      drawMine(ctx, side, palette(isPrize ? 'player-ink' : 'cell-hit-ink'), ground);
      break;
    }
    default:
      drawNumber(ctx, style, face, owner);
  }
}

function drawNumber(
  ctx: CanvasContext,
  { side, palette }: SpriteStyle,
  number: number,
  owner: Seat,
): void {
  if (owner !== NOBODY) {
    ctx.globalAlpha = TERRITORY_OPACITY;
    ctx.fillStyle = colourOf(palette, owner);
    ctx.fillRect(0, 0, side, side);
    ctx.globalAlpha = 1;
  }
  if (number === 0) return;
  ctx.fillStyle = palette(`number-${number}`);
  writeCentred(ctx, String(number), side / 2, side / 2, Math.round(side * 0.68));
}

function drawMine(ctx: CanvasContext, side: number, ink: string, glint: string): void {
  drawShape(ctx, side, 'spikes', ink, 1.8);
  drawShape(ctx, side, 'mine', ink);
  drawShape(ctx, side, 'glint', glint);
}

const hairlineOf = ({ side }: SpriteStyle): number => Math.max(Math.round(side / 36), 1);

function drawGround(ctx: CanvasContext, style: SpriteStyle): void {
  const { side, palette } = style;
  const line = hairlineOf(style);
  ctx.fillStyle = palette('cell-line');
  ctx.fillRect(0, 0, side, side);
  ctx.fillStyle = palette('cell-open');
  ctx.fillRect(line, line, side, side);
}

/** Fills the outline of a tile, less `top` and `bottom` pixels. */
function fillTile(
  ctx: CanvasContext,
  style: SpriteStyle,
  colour: string,
  top = 0,
  bottom = 0,
): void {
  const { side, palette } = style;
  const isSquare = palette('tile-shape') === 'bevelled';
  const gap = isSquare ? hairlineOf(style) : Math.max(Math.round(side / 13), 1);
  const inset = Math.max(Math.ceil(gap / 2), hairlineOf(style));
  const radius = isSquare ? 0 : side * 0.15;
  ctx.fillStyle = colour;
  ctx.beginPath();
  ctx.roundRect(inset, inset + top, side - gap, side - gap - top - bottom, radius);
  ctx.fill();
}

function drawTile(ctx: CanvasContext, style: SpriteStyle): void {
  const { side, palette } = style;
  const shape = palette('tile-shape');
  if (shape === 'bevelled') {
    drawBevelledTile(ctx, style);
    return;
  }
  const lip = Math.max(Math.round(side / 16), 1);
  ctx.fillStyle = palette('cell-line');
  ctx.fillRect(0, 0, side, side);
  fillTile(ctx, style, palette('tile-shade'));
  fillTile(ctx, style, palette('tile-light'), 0, lip);
  fillTile(ctx, style, palette('tile'), hairlineOf(style), lip);
  if (shape !== 'outlined') return;
  ctx.strokeStyle = palette('tile-shade');
  ctx.lineWidth = hairlineOf(style);
  ctx.stroke();
}

function drawBevelledTile(ctx: CanvasContext, { side, palette }: SpriteStyle): void {
  const bevel = Math.max(Math.round(side / 9), 1);
  ctx.fillStyle = palette('tile-shade');
  ctx.fillRect(0, 0, side, side);
  ctx.fillStyle = palette('tile-light');
  ctx.fill(new Path2D(`M0 0H${side}L0 ${side}z`));
  ctx.fillStyle = palette('tile');
  ctx.fillRect(bevel, bevel, side - 2 * bevel, side - 2 * bevel);
}
