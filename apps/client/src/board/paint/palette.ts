import type { Seat } from '@sappers/model';
import { colourNumberOf } from '../player-colour.ts';

export type CanvasContext = CanvasRenderingContext2D;

/** The custom properties of theme/board.css. */
type Token =
  | `tile${'' | '-shape' | '-light' | '-shade'}`
  | `cell-${'open' | 'pressed' | 'line' | 'hit' | 'hit-ink'}`
  | `board-${'frame' | 'map' | 'ink' | 'ink-soft' | 'flag' | 'focus' | 'second' | 'safe' | 'danger'}`
  | `number-${number}`
  | `player-${number | 'ink'}`
  | `team-${number}${'' | '-ink'}`;

export type Palette = (token: Token) => string;

/** The theme at `element`. Values are remembered, so a new theme needs a new palette. */
export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const known = new Map<Token, string>();
  return (token) => {
    const value = known.get(token) ?? style.getPropertyValue(`--${token}`).trim();
    known.set(token, value);
    return value;
  };
}

/** As an owner of cells, a team goes by this plus its number, which no seat reaches. */
export const TEAM_OWNERS = 0x10000;

export const colourOf = (palette: Palette, owner: Seat): string =>
  palette(owner > TEAM_OWNERS ? `team-${owner - TEAM_OWNERS}` : `player-${colourNumberOf(owner)}`);

/** For a sign on an owner's colour. */
export const inkOf = (palette: Palette, owner: Seat): string =>
  palette(owner > TEAM_OWNERS ? `team-${owner - TEAM_OWNERS}-ink` : 'player-ink');

/** The classic theme has square bevels, and pixel art in place of type and shapes. */
export const isClassic = (palette: Palette): boolean => palette('tile-shape') === 'bevelled';

export const boldFont = (size: number): string => `700 ${size}px Figtree, system-ui, sans-serif`;

export function contextOf(
  canvas: HTMLCanvasElement,
  settings?: CanvasRenderingContext2DSettings,
): CanvasContext {
  const ctx = canvas.getContext('2d', settings);
  if (!ctx) throw new Error('This browser cannot draw on a canvas.');
  return ctx;
}

/** Writes a sign with the middle of its ink at (x, y), whatever the font's metrics. */
export function writeCentred(
  ctx: CanvasContext,
  text: string,
  x: number,
  y: number,
  size: number,
  widest?: number,
): void {
  ctx.font = boldFont(size);
  ctx.textAlign = 'center';
  ctx.textBaseline = 'alphabetic';
  const { actualBoundingBoxAscent, actualBoundingBoxDescent } = ctx.measureText(text);
  ctx.fillText(
    text,
    x,
    Math.round(y + (actualBoundingBoxAscent - actualBoundingBoxDescent) / 2),
    widest,
  );
}
