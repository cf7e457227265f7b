import { FLAG, HIDDEN, HIT, isShut, MINE, NOBODY, QUESTION, WRONG_FLAG } from '@sappers/model';
import type { Face, Seat } from '@sappers/model';
import { colourOf, penOf, writeCentred, type Palette, type Pen } from './palette.ts';
import { SHAPE_SIDE, SHAPES } from './shapes.ts';

/** A face that only the painter knows: a hidden cell that is pushed in. */
export const PRESSED = 15;

/** All that decides how a cell looks, packed into one number that is cheap to compare. */
export type Look = number;

const FACE_BITS = 15;
/** The cell carries its owner's initial. */
export const SIGNED = 16;
/** Another player's ground begins on this side. */
export const BORDER_LEFT = 32;
export const BORDER_TOP = 64;
const OWNER_SHIFT = 7;

export const lookOf = (face: Face, owner: Seat = NOBODY): Look => (owner << OWNER_SHIFT) | face;

/** Below this many CSS pixels a cell has no room for its owner's initial. */
const SMALLEST_SIGNED_CELL = 16;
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
  readonly #drawn = new Map<Look, HTMLCanvasElement>();
  readonly #initials = new Map<Seat, string>();

  constructor(readonly style: SpriteStyle) {}

  /** Whether a player whose initial was drawn has since been renamed. */
  get isStale(): boolean {
    return [...this.#initials].some(([seat, initial]) => this.style.initialOf(seat) !== initial);
  }

  get(look: Look): HTMLCanvasElement {
    const known = this.#drawn.get(look);
    if (known) return known;
    const { side, palette } = this.style;
    const sprite = document.createElement('canvas');
    sprite.width = sprite.height = side;
    const pen = penOf(sprite);
    const face = look & FACE_BITS;
    const owner = look >> OWNER_SHIFT;
    drawFace(pen, this.style, face, owner);
    pen.fillStyle = palette('board-ink-soft');
    if (look & BORDER_LEFT) pen.fillRect(0, 0, hairlineOf(this.style), side);
    if (look & BORDER_TOP) pen.fillRect(0, 0, side, hairlineOf(this.style));
    if (look & SIGNED) this.#sign(pen, owner, face < HIDDEN);
    this.#drawn.set(look, sprite);
    return sprite;
  }

  #sign(pen: Pen, owner: Seat, isOpen: boolean): void {
    const { side, palette, pixelRatio, initialOf } = this.style;
    const radius = side * (isOpen ? 0.17 : 0.21);
    const centre = isOpen ? radius : side - radius - side * 0.02;
    pen.fillStyle = colourOf(palette, owner);
    pen.beginPath();
    pen.arc(centre, centre, radius, 0, 2 * Math.PI);
    pen.fill();
    if (side < SMALLEST_SIGNED_CELL * pixelRatio) return;
    this.#initials.set(owner, initialOf(owner));
    pen.fillStyle = palette('player-ink');
    writeCentred(pen, initialOf(owner), centre, centre, radius * 1.45);
  }
}

/** Fills a shape into a cell whose corner is the origin, or strokes it if a `width` is given. */
export function drawShape(
  pen: Pen,
  side: number,
  shape: keyof typeof SHAPES,
  colour: string,
  width?: number,
): void {
  const path = new Path2D(SHAPES[shape]);
  pen.save();
  pen.scale(side / SHAPE_SIDE, side / SHAPE_SIDE);
  pen.fillStyle = pen.strokeStyle = colour;
  pen.lineCap = pen.lineJoin = 'round';
  pen.lineWidth = width ?? 1;
  if (width === undefined) pen.fill(path);
  else pen.stroke(path);
  pen.restore();
}

function drawFace(pen: Pen, style: SpriteStyle, face: Face, owner: Seat): void {
  const { side, palette } = style;
  const ink = palette('board-ink');
  drawGround(pen, style);
  if (isShut(face) || face === WRONG_FLAG) drawTile(pen, style);

  switch (face) {
    case HIDDEN:
      break;
    case PRESSED:
      fillTile(pen, style, palette('cell-pressed'));
      break;
    case FLAG:
    case WRONG_FLAG:
      pen.globalAlpha = face === FLAG ? 1 : 0.45;
      drawShape(pen, side, 'pennant', palette('board-flag'));
      drawShape(pen, side, 'pole', ink, 1.8);
      pen.globalAlpha = 1;
      if (face === WRONG_FLAG) drawShape(pen, side, 'cross', palette('board-danger'), 2.2);
      break;
    case QUESTION:
      pen.fillStyle = ink;
      writeCentred(pen, '?', side / 2, side * 0.48, side * 0.62);
      break;
    case MINE:
      drawMine(pen, side, ink, palette('cell-open'));
      break;
    case HIT: {
      const isPrize = style.minesArePrizes && owner !== NOBODY;
      const ground = isPrize ? colourOf(palette, owner) : palette('cell-hit');
      fillTile(pen, style, ground);
      drawMine(pen, side, palette(isPrize ? 'player-ink' : 'cell-hit-ink'), ground);
      break;
    }
    default:
      drawNumber(pen, style, face, owner);
  }
}

function drawNumber(pen: Pen, { side, palette }: SpriteStyle, number: number, owner: Seat): void {
  if (owner !== NOBODY) {
    pen.globalAlpha = TERRITORY_OPACITY;
    pen.fillStyle = colourOf(palette, owner);
    pen.fillRect(0, 0, side, side);
    pen.globalAlpha = 1;
  }
  if (number === 0) return;
  pen.fillStyle = palette(`number-${number}`);
  writeCentred(pen, String(number), side / 2, side / 2, Math.round(side * 0.68));
}

function drawMine(pen: Pen, side: number, ink: string, glint: string): void {
  drawShape(pen, side, 'spikes', ink, 1.8);
  drawShape(pen, side, 'mine', ink);
  drawShape(pen, side, 'glint', glint);
}

const hairlineOf = ({ side }: SpriteStyle): number => Math.max(Math.round(side / 36), 1);

function drawGround(pen: Pen, style: SpriteStyle): void {
  const { side, palette } = style;
  const line = hairlineOf(style);
  pen.fillStyle = palette('cell-line');
  pen.fillRect(0, 0, side, side);
  pen.fillStyle = palette('cell-open');
  pen.fillRect(line, line, side, side);
}

/** Fills the outline of a tile, less `top` and `bottom` pixels. */
function fillTile(pen: Pen, style: SpriteStyle, colour: string, top = 0, bottom = 0): void {
  const { side, palette } = style;
  const isSquare = palette('tile-shape') === 'bevelled';
  const gap = isSquare ? hairlineOf(style) : Math.max(Math.round(side / 13), 1);
  const inset = Math.max(Math.ceil(gap / 2), hairlineOf(style));
  const radius = isSquare ? 0 : side * 0.15;
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(inset, inset + top, side - gap, side - gap - top - bottom, radius);
  pen.fill();
}

function drawTile(pen: Pen, style: SpriteStyle): void {
  const { side, palette } = style;
  const shape = palette('tile-shape');
  if (shape === 'bevelled') {
    drawBevelledTile(pen, style);
    return;
  }
  const lip = Math.max(Math.round(side / 16), 1);
  pen.fillStyle = palette('cell-line');
  pen.fillRect(0, 0, side, side);
  fillTile(pen, style, palette('tile-shade'));
  fillTile(pen, style, palette('tile-light'), 0, lip);
  fillTile(pen, style, palette('tile'), hairlineOf(style), lip);
  if (shape !== 'outlined') return;
  pen.strokeStyle = palette('tile-shade');
  pen.lineWidth = hairlineOf(style);
  pen.stroke();
}

function drawBevelledTile(pen: Pen, { side, palette }: SpriteStyle): void {
  const bevel = Math.max(Math.round(side / 9), 1);
  pen.fillStyle = palette('tile-shade');
  pen.fillRect(0, 0, side, side);
  pen.fillStyle = palette('tile-light');
  pen.fill(new Path2D(`M0 0H${side}L0 ${side}z`));
  pen.fillStyle = palette('tile');
  pen.fillRect(bevel, bevel, side - 2 * bevel, side - 2 * bevel);
}
