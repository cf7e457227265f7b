// How each face of a cell is drawn, with the origin at the cell's corner.
import { FLAG, HIDDEN, HIT, isShut, MINE, NOBODY, QUESTION, WRONG_FLAG } from '@sappers/model';
import type { Face, Seat } from '@sappers/model';
import { colourOf, isClassic, writeCentred, type CanvasContext, type Palette } from './palette.ts';
import { SHAPE_SIDE, SHAPES } from './shapes.ts';

/** A face that only the painter knows: a hidden cell that is pushed in. */
export const PRESSED = 15;
const TERRITORY_OPACITY = 0.17;

export interface FaceStyle {
  /** A cell's side in device pixels. */
  readonly side: number;
  readonly palette: Palette;
  readonly minesArePrizes: boolean;
  /** The theme's own way to draw them, if it has one. */
  readonly signs: ((ctx: CanvasContext, style: FaceStyle) => Signs) | null;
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

export function drawFace(ctx: CanvasContext, style: FaceStyle, face: Face, owner: Seat): void {
  const { side, palette } = style;
  const ink = palette('board-ink');
  const signs = (style.signs ?? smoothSigns)(ctx, style);
  drawGround(ctx, style);
  if (isShut(face)) drawTile(ctx, style);

  switch (face) {
    case HIDDEN:
      break;
    case PRESSED:
      fillTile(ctx, style, palette('cell-pressed'));
      break;
    case FLAG:
      signs.flag();
      break;
    case WRONG_FLAG:
      signs.wrongFlag();
      break;
    case QUESTION:
      signs.question();
      break;
    case MINE:
      signs.mine(ink, palette('cell-open'));
      break;
    case HIT: {
      const isPrize = style.minesArePrizes && owner !== NOBODY;
      const ground = isPrize ? colourOf(palette, owner) : palette('cell-hit');
      fillTile(ctx, style, ground);
      signs.mine(palette(isPrize ? 'player-ink' : 'cell-hit-ink'), ground);
      break;
    }
    default:
      if (owner !== NOBODY) {
        ctx.globalAlpha = TERRITORY_OPACITY;
        ctx.fillStyle = colourOf(palette, owner);
        ctx.fillRect(0, 0, side, side);
        ctx.globalAlpha = 1;
      }
      if (face > 0) signs.number(face, palette(`number-${face}`));
  }
}

/** What a cell can show, in one style of drawing. */
export interface Signs {
  flag(): void;
  wrongFlag(): void;
  question(): void;
  mine(ink: string, ground: string): void;
  number(number: number, colour: string): void;
}

function smoothSigns(ctx: CanvasContext, style: FaceStyle): Signs {
  const { side, palette } = style;
  return {
    flag() {
      drawShape(ctx, side, 'pennant', palette('board-flag'));
      drawShape(ctx, side, 'pole', palette('board-ink'), 1.8);
    },
    wrongFlag() {
      drawTile(ctx, style);
      ctx.globalAlpha = 0.45;
      this.flag();
      ctx.globalAlpha = 1;
      drawShape(ctx, side, 'cross', palette('board-danger'), 2.2);
    },
    question() {
      ctx.fillStyle = palette('board-ink');
      writeCentred(ctx, '?', side / 2, side * 0.48, side * 0.62);
    },
    mine(ink, ground) {
      drawShape(ctx, side, 'spikes', ink, 1.8);
      drawShape(ctx, side, 'mine', ink);
      drawShape(ctx, side, 'glint', ground);
    },
    number(number, colour) {
      ctx.fillStyle = colour;
      writeCentred(ctx, String(number), side / 2, side / 2, Math.round(side * 0.72));
    },
  };
}

export const hairlineOf = ({ side, palette }: FaceStyle): number =>
  Math.max(Math.round(side / (isClassic(palette) ? 20 : 36)), 1);

function drawGround(ctx: CanvasContext, style: FaceStyle): void {
  const { side, palette } = style;
  const line = hairlineOf(style);
  ctx.fillStyle = palette('cell-line');
  ctx.fillRect(0, 0, side, side);
  ctx.fillStyle = palette('cell-open');
  ctx.fillRect(line, line, side, side);
}

/** Fills the outline of a tile, less `top` and `bottom` pixels. */
function fillTile(ctx: CanvasContext, style: FaceStyle, colour: string, top = 0, bottom = 0): void {
  const { side, palette } = style;
  const isSquare = isClassic(palette);
  const gap = isSquare ? hairlineOf(style) : Math.max(Math.round(side / 13), 1);
  const inset = Math.max(Math.ceil(gap / 2), hairlineOf(style));
  const radius = isSquare ? 0 : side * 0.15;
  ctx.fillStyle = colour;
  ctx.beginPath();
  ctx.roundRect(inset, inset + top, side - gap, side - gap - top - bottom, radius);
  ctx.fill();
}

function drawTile(ctx: CanvasContext, style: FaceStyle): void {
  const { side, palette } = style;
  if (isClassic(palette)) {
    drawBevelledTile(ctx, style);
    return;
  }
  const lip = Math.max(Math.round(side / 16), 1);
  ctx.fillStyle = palette('cell-line');
  ctx.fillRect(0, 0, side, side);
  fillTile(ctx, style, palette('tile-shade'));
  fillTile(ctx, style, palette('tile-light'), 0, lip);
  fillTile(ctx, style, palette('tile'), hairlineOf(style), lip);
  if (palette('tile-shape') !== 'outlined') return;
  ctx.strokeStyle = palette('tile-shade');
  ctx.lineWidth = hairlineOf(style);
  ctx.stroke();
}

function drawBevelledTile(ctx: CanvasContext, { side, palette }: FaceStyle): void {
  const bevel = Math.max(Math.round(side / 8), 1);
  ctx.fillStyle = palette('tile-shade');
  ctx.fillRect(0, 0, side, side);
  ctx.fillStyle = palette('tile-light');
  ctx.fill(new Path2D(`M0 0H${side}L0 ${side}z`));
  ctx.fillStyle = palette('tile');
  ctx.fillRect(bevel, bevel, side - 2 * bevel, side - 2 * bevel);
}
