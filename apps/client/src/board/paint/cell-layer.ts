import { isOpen, NOBODY, type Cell, type Seat } from '@sappers/model';
import { faceIn, isColoured, ownerIn, type Scene } from '../scene.ts';
import type { Span } from '../screen-grid.ts';
import type { FrameContext } from './frame-context.ts';
import { contextOf, TEAM_OWNERS } from './palette.ts';
import {
  BORDER_LEFT,
  BORDER_TOP,
  spriteKeyOf,
  HAS_INITIAL,
  type SpriteKey,
  type Sprites,
} from './sprites.ts';

const UNDRAWN = -1;
/** In CSS pixels. In a smaller cell, an initial would crowd the number. */
const SMALLEST_SIGNED_NUMBER = 30;

/**
 * The cells in view, kept from frame to frame. Columns and rows wrap around its edges, so a pan
 * draws only the cells that came into view, and a move only those that look different.
 */
export class CellLayer {
  readonly #canvas = document.createElement('canvas');
  readonly #ctx = contextOf(this.#canvas);
  #sprites: Sprites | null = null;
  #columns = 0;
  #rows = 0;
  #keys = new Int32Array();

  draw(frame: FrameContext): void {
    const { ctx, span, sprites, side } = frame;
    this.#makeRoom(span, sprites);
    this.#refresh(frame);

    for (const [x, width] of stretches(span.left, span.right, this.#columns)) {
      for (const [y, height] of stretches(span.top, span.bottom, this.#rows)) {
        const size = [width * side, height * side] as const;
        const from = [(x % this.#columns) * side, (y % this.#rows) * side] as const;
        ctx.drawImage(this.#canvas, ...from, ...size, x * side, y * side, ...size);
      }
    }
  }

  #makeRoom(span: Span, sprites: Sprites): void {
    const columns = span.right - span.left;
    const rows = span.bottom - span.top;
    if (sprites === this.#sprites && columns <= this.#columns && rows <= this.#rows) return;
    this.#sprites = sprites;
    // One more than fits, since a pan can show part of a cell at both edges.
    this.#columns = columns + 1;
    this.#rows = rows + 1;
    this.#canvas.width = this.#columns * sprites.style.side;
    this.#canvas.height = this.#rows * sprites.style.side;
    this.#keys = new Int32Array(this.#columns * this.#rows).fill(UNDRAWN);
  }

  #refresh(frame: FrameContext): void {
    const { grid, span, sprites, side } = frame;
    for (let y = span.top; y < span.bottom; y++) {
      const row = y % this.#rows;
      for (let x = span.left; x < span.right; x++) {
        const column = x % this.#columns;
        const slot = row * this.#columns + column;
        const key = spriteKeyAt(frame, grid.cellAt(x, y));
        if (this.#keys[slot] === key) continue;
        this.#keys[slot] = key;
        this.#ctx.drawImage(sprites.get(key), column * side, row * side);
      }
    }
  }
}

/** Cuts a range where it wraps around `period`, into starts and lengths. */
function stretches(start: number, end: number, period: number): [number, number][] {
  const wrap = start - (start % period) + period;
  if (end <= wrap) return [[start, end - start]];
  return [
    [start, wrap - start],
    [wrap, end - wrap],
  ];
}

/** Whose ground an opened cell is: its player's, or their team's. */
function holderIn(scene: Scene, cell: Cell): Seat {
  const owner = ownerIn(scene, cell);
  const team = scene.teams?.get(owner);
  return team ? TEAM_OWNERS + team : owner;
}

function spriteKeyAt(frame: FrameContext, cell: Cell): SpriteKey {
  const { scene } = frame;
  const face = faceIn(scene, cell);
  const owner = isOpen(face) ? holderIn(scene, cell) : ownerIn(scene, cell);
  if (owner === NOBODY) return spriteKeyOf(face);
  const isShown = isColoured(scene, owner);
  const key = spriteKeyOf(face, isShown ? owner : NOBODY);
  if (isOpen(face)) return key | territoryMarks(frame, cell, owner);
  // The player's own flags carry no initial, so that a game alone looks like the classic one.
  const hasInitial = isShown && (owner !== scene.seat || scene.ownership === 'mines');
  return key | (hasInitial ? HAS_INITIAL : 0);
}

/**
 * The cells that a player opened get a border, and their initial at each top left corner.
 * In a crowd only the viewer's have a border, and no number has an initial.
 */
function territoryMarks(frame: FrameContext, cell: Cell, owner: Seat): number {
  const { scene, grid, side, pixelRatio } = frame;
  const isCrowd = scene.coloured !== null;
  const ownerAt = (dx: number, dy: number): Seat => {
    const x = grid.columnOf(cell) + dx;
    const y = grid.rowOf(cell) + dy;
    if (x < 0 || y < 0 || x >= grid.columns) return NOBODY;
    const other = grid.cellAt(x, y);
    return isOpen(faceIn(scene, other)) ? holderIn(scene, other) : NOBODY;
  };
  const hasBorderWith = (other: Seat): boolean =>
    other !== owner && other !== NOBODY && (!isCrowd || [owner, other].includes(scene.seat));
  const left = ownerAt(-1, 0);
  const above = ownerAt(0, -1);
  const isCorner = ![left, above, ownerAt(-1, -1), ownerAt(1, -1)].includes(owner);
  const hasRoom =
    faceIn(scene, cell) === 0 || (!isCrowd && side >= SMALLEST_SIGNED_NUMBER * pixelRatio);
  return (
    (isCorner && hasRoom && isColoured(scene, owner) ? HAS_INITIAL : 0) |
    (hasBorderWith(left) ? BORDER_LEFT : 0) |
    (hasBorderWith(above) ? BORDER_TOP : 0)
  );
}
