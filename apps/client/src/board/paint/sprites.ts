import { HIDDEN, NOBODY, type Face, type Seat } from '@sappers/model';
import { drawFace, hairlineOf, type FaceStyle } from './faces.ts';
import { colourOf, contextOf, inkOf, writeCentred, type CanvasContext } from './palette.ts';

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

interface SpriteStyle extends FaceStyle {
  readonly pixelRatio: number;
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
    ctx.fillStyle = inkOf(palette, owner);
    writeCentred(ctx, initialOf(owner), centre, centre, radius * 1.45);
  }
}
