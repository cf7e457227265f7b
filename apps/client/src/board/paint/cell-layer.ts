import { HIDDEN, isOpen, NOBODY, type Cell, type Seat } from '@sappers/model';
import type { Span } from '../camera.ts';
import { faceIn, ownerIn, type Scene } from '../scene.ts';
import { contextOf, type CanvasContext } from './palette.ts';
import {
  BORDER_LEFT,
  BORDER_TOP,
  spriteKeyOf,
  HAS_INITIAL,
  type SpriteKey,
  type Sprites,
} from './sprites.ts';

const UNDRAWN = -1;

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

  /** Draws `span`. The origin of `ctx` is the board's corner, and its unit is a device pixel. */
  draw(ctx: CanvasContext, scene: Scene, span: Span, sprites: Sprites): void {
    this.#makeRoom(span, sprites);
    this.#refresh(scene, span, sprites);

    const { side } = sprites.style;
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

  #refresh(scene: Scene, span: Span, sprites: Sprites): void {
    const { side } = sprites.style;
    const { width } = scene.board;
    for (let y = span.top; y < span.bottom; y++) {
      const row = y % this.#rows;
      for (let x = span.left; x < span.right; x++) {
        const column = x % this.#columns;
        const slot = row * this.#columns + column;
        const key = spriteKeyAt(scene, y * width + x);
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

function spriteKeyAt(scene: Scene, cell: Cell): SpriteKey {
  const face = faceIn(scene, cell);
  const owner = ownerIn(scene, cell);
  if (owner === NOBODY) return spriteKeyOf(face);
  if (isOpen(face)) return spriteKeyOf(face, owner) | territoryMarks(scene, cell, owner);
  // The player's own flags carry no initial, so that a game alone looks like the classic one.
  const hasInitial = owner !== scene.seat || scene.ownership === 'mines';
  return spriteKeyOf(face, owner) | (hasInitial ? HAS_INITIAL : 0);
}

/** The cells that a player opened get a border, and their initial at each top left corner. */
function territoryMarks({ board }: Scene, cell: Cell, owner: Seat): number {
  const x = cell % board.width;
  const ownerAt = (dx: number, dy: number): Seat => {
    const other = cell + dy * board.width + dx;
    const isGround = x + dx >= 0 && x + dx < board.width && isOpen(board.cells[other] ?? HIDDEN);
    return isGround ? (board.owners?.[other] ?? NOBODY) : NOBODY;
  };
  const left = ownerAt(-1, 0);
  const above = ownerAt(0, -1);
  const isCorner = ![left, above, ownerAt(-1, -1), ownerAt(1, -1)].includes(owner);
  return (
    (isCorner ? HAS_INITIAL : 0) |
    (left !== owner && left !== NOBODY ? BORDER_LEFT : 0) |
    (above !== owner && above !== NOBODY ? BORDER_TOP : 0)
  );
}
