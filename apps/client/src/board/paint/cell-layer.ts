import { HIDDEN, isOpen, NOBODY, type Cell, type Seat } from '@sappers/model';
import type { Span } from '../camera.ts';
import { faceIn, ownerIn, type Scene } from '../scene.ts';
import { penOf, type Pen } from './palette.ts';
import { BORDER_LEFT, BORDER_TOP, lookOf, SIGNED, type Look, type Sprites } from './sprites.ts';

const UNDRAWN = -1;

/**
 * The cells in view, kept from frame to frame. Columns and rows wrap around its edges, so a pan
 * draws only the cells that came into view, and a move only those that look different.
 */
export class CellLayer {
  readonly #canvas = document.createElement('canvas');
  readonly #pen = penOf(this.#canvas);
  #sprites: Sprites | null = null;
  #columns = 0;
  #rows = 0;
  #looks = new Int32Array();

  /** Draws `span` with `pen`, whose origin is the board's corner and whose unit is a device pixel. */
  draw(pen: Pen, scene: Scene, span: Span, sprites: Sprites): void {
    this.#makeRoom(span, sprites);
    this.#refresh(scene, span, sprites);

    const { side } = sprites.style;
    for (const [x, width] of stretches(span.left, span.right, this.#columns)) {
      for (const [y, height] of stretches(span.top, span.bottom, this.#rows)) {
        const size = [width * side, height * side] as const;
        const from = [(x % this.#columns) * side, (y % this.#rows) * side] as const;
        pen.drawImage(this.#canvas, ...from, ...size, x * side, y * side, ...size);
      }
    }
  }

  #makeRoom(span: Span, sprites: Sprites): void {
    const columns = span.right - span.left;
    const rows = span.bottom - span.top;
    if (sprites === this.#sprites && columns <= this.#columns && rows <= this.#rows) return;
    this.#sprites = sprites;
    // One to spare, as a pan cuts cells at both edges.
    this.#columns = columns + 1;
    this.#rows = rows + 1;
    this.#canvas.width = this.#columns * sprites.style.side;
    this.#canvas.height = this.#rows * sprites.style.side;
    this.#looks = new Int32Array(this.#columns * this.#rows).fill(UNDRAWN);
  }

  #refresh(scene: Scene, span: Span, sprites: Sprites): void {
    const { side } = sprites.style;
    const { width } = scene.board;
    for (let y = span.top; y < span.bottom; y++) {
      const row = y % this.#rows;
      for (let x = span.left; x < span.right; x++) {
        const column = x % this.#columns;
        const slot = row * this.#columns + column;
        const look = lookIn(scene, y * width + x);
        if (this.#looks[slot] === look) continue;
        this.#looks[slot] = look;
        this.#pen.drawImage(sprites.get(look), column * side, row * side);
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

function lookIn(scene: Scene, cell: Cell): Look {
  const face = faceIn(scene, cell);
  const owner = ownerIn(scene, cell);
  if (owner === NOBODY) return lookOf(face);
  if (isOpen(face)) return lookOf(face, owner) | territoryMarks(scene, cell, owner);
  // One's own flags go unsigned, so that a game alone looks like the classic one.
  const isSigned = owner !== scene.seat || scene.ownership === 'mines';
  return lookOf(face, owner) | (isSigned ? SIGNED : 0);
}

/** A player's ground is fenced off from the others', and signed at its top left corners. */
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
    (isCorner ? SIGNED : 0) |
    (left !== owner && left !== NOBODY ? BORDER_LEFT : 0) |
    (above !== owner && above !== NOBODY ? BORDER_TOP : 0)
  );
}
