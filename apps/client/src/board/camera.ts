import { cellAt, columnOf, rowOf, type Cell, type Grid } from '@sappers/model';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** Columns and rows, from `left` and `top` up to but without `right` and `bottom`. */
export interface Span {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Framing {
  /** Where cells may be drawn. */
  readonly frame: Box;
  readonly pixelRatio: number;
  /** A cell's size, or the use to choose one for. A `picture` always shows the whole board. */
  readonly cellSize: number | 'mouse' | 'finger' | 'watcher' | 'picture';
}

/** The whole board is shown if its cells can be `least` wide. Otherwise they are `panned` wide. */
const CELL_SIZES = {
  mouse: { least: 17, panned: 28, most: 48 },
  finger: { least: 28, panned: 40, most: 56 },
  watcher: { least: 8, panned: 20, most: 48 },
  picture: { least: 0, panned: 0, most: 32 },
};
const ONE_WAY_SHRINK = 0.8;
const SMALLEST_CELL = 5;
const LARGEST_CELL = 96;
/** Zooming out stops here, which bounds the cost of a frame. */
const MOST_CELLS_IN_FRAME = 12_000;

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

/** Which part of the board is in the frame, and how large. Lengths are CSS pixels. */
export class Camera {
  grid: Grid = { width: 1, height: 1 };
  frame: Box = { x: 0, y: 0, width: 0, height: 0 };
  pixelRatio = 1;
  /** A cell's side: a whole number of device pixels, so that every edge is crisp. */
  size = 1;
  /** Where the board's top left corner is. */
  x = 0;
  y = 0;
  /** How much of the frame's top right corner is covered. Cells can be panned out from under it. */
  covered = { width: 0, height: 0 };
  #cellSize: Framing['cellSize'] = 'mouse';
  /** The size that the player zoomed to, unrounded so that small steps add up. */
  #zoomed: number | null = null;
  /** Where to look once there is a frame, for a board that was set up while hidden. */
  #lastCentred: Point = { x: 0, y: 0 };

  /** Starts afresh on a board of another size. */
  show(grid: Grid): void {
    this.grid = { width: grid.width, height: grid.height };
    this.resetZoom();
    this.centreOn({ x: grid.width / 2, y: grid.height / 2 });
  }

  /** Keeps the same spot of the board in the middle. */
  reframe({ frame, pixelRatio, cellSize }: Framing): void {
    const hadFrame = this.frame.width > 0 && this.frame.height > 0;
    const spot = hadFrame ? this.#spotAt(this.#middle) : this.#lastCentred;
    if (cellSize !== this.#cellSize) this.#zoomed = null;
    this.frame = frame;
    this.pixelRatio = pixelRatio;
    this.#cellSize = cellSize;
    this.size = this.#snapped(this.#zoomed ?? this.#usualSize);
    this.centreOn(spot);
  }

  get showsAll(): boolean {
    return this.size <= this.#fittingSize + 1e-6;
  }

  get span(): Span {
    const { frame, grid } = this;
    const first = this.#spotAt(frame);
    const last = this.#spotAt({ x: frame.x + frame.width, y: frame.y + frame.height });
    return {
      left: clamp(Math.floor(first.x), 0, grid.width - 1),
      top: clamp(Math.floor(first.y), 0, grid.height - 1),
      right: clamp(Math.ceil(last.x), 1, grid.width),
      bottom: clamp(Math.ceil(last.y), 1, grid.height),
    };
  }

  /** Null off the board, and outside the frame. */
  cellAt(point: Point): Cell | null {
    const { frame, grid } = this;
    const spot = this.#spotAt(point);
    const inFrame =
      isWithin(point.x - frame.x, frame.width) && isWithin(point.y - frame.y, frame.height);
    if (!inFrame || !isWithin(spot.x, grid.width) || !isWithin(spot.y, grid.height)) return null;
    return cellAt(grid, Math.floor(spot.x), Math.floor(spot.y));
  }

  cornerOf(cell: Cell): Point {
    return {
      x: this.x + columnOf(this.grid, cell) * this.size,
      y: this.y + rowOf(this.grid, cell) * this.size,
    };
  }

  /** Moves the board, and says whether it could. */
  pan(dx: number, dy: number): boolean {
    const { x, y, frame, grid, size, covered } = this;
    const spareX = frame.width - grid.width * size;
    const spareY = frame.height - grid.height * size;
    const fitsX = spareX > -1e-3;
    const fitsY = spareY > -1e-3;
    this.x = frame.x + (fitsX ? spareX / 2 : clamp(x + dx - frame.x, spareX - covered.width, 0));
    const slack = fitsX ? covered.height : 0;
    this.y = frame.y + (fitsY ? spareY / 2 : clamp(y + dy - frame.y, spareY, slack));
    return Math.abs(this.x - x) + Math.abs(this.y - y) > 1e-3;
  }

  /** Zooms so that what is at `anchor` stays there. */
  zoom(factor: number, anchor = this.#middle): void {
    const smallest = Math.min(this.#smallestSize, this.#usualSize);
    this.#zoomed = clamp((this.#zoomed ?? this.size) * factor, smallest, LARGEST_CELL);
    this.#resize(this.#zoomed, anchor);
  }

  resetZoom(): void {
    this.#zoomed = null;
    this.#resize(this.#usualSize, this.#middle);
  }

  /** Goes between the usual size and as much of the board as can be shown. */
  toggleOverview(): void {
    if (this.#zoomed !== null) this.resetZoom();
    else this.zoom(this.#fittingSize / this.size);
  }

  /** `spot` is in columns and rows. */
  centreOn(spot: Point): void {
    this.#lastCentred = spot;
    this.#place(spot, this.#middle);
  }

  /** Pans as little as it takes to show a cell and its neighbours. */
  bringIntoView(cell: Cell): void {
    const { frame, size, covered } = this;
    const nudge = (at: number, start: number, length: number): number => {
      const margin = clamp((length - size) / 2, 0, size);
      return clamp(at, start + margin, start + length - size - margin) - at;
    };
    const before = this.cornerOf(cell);
    this.pan(nudge(before.x, frame.x, frame.width), nudge(before.y, frame.y, frame.height));

    const { x, y } = this.cornerOf(cell);
    const underX = x + size - (frame.x + frame.width - covered.width);
    const underY = frame.y + covered.height - y;
    if (underX > 0 && underY > 0 && !this.pan(-underX, 0)) this.pan(0, underY);
  }

  get #middle(): Point {
    return { x: this.frame.x + this.frame.width / 2, y: this.frame.y + this.frame.height / 2 };
  }

  get #fittingSize(): number {
    return Math.min(this.frame.width / this.grid.width, this.frame.height / this.grid.height);
  }

  get #smallestSize(): number {
    const bounded = Math.sqrt((this.frame.width * this.frame.height) / MOST_CELLS_IN_FRAME);
    return Math.max(SMALLEST_CELL, bounded);
  }

  get #usualSize(): number {
    if (typeof this.#cellSize === 'number') return this.#cellSize;
    const { least, panned, most } = CELL_SIZES[this.#cellSize];
    if (this.#fittingSize >= least) return Math.min(this.#fittingSize, most);
    // Slightly smaller cells are worth it if the board then pans one way only.
    const { frame, grid } = this;
    const oneWay = Math.max(frame.width / grid.width, frame.height / grid.height);
    return oneWay >= panned * ONE_WAY_SHRINK ? Math.min(oneWay, panned) : panned;
  }

  #snapped(size: number): number {
    return Math.max(Math.floor(size * this.pixelRatio + 1e-6), 1) / this.pixelRatio;
  }

  #spotAt(point: Point): Point {
    return { x: (point.x - this.x) / this.size, y: (point.y - this.y) / this.size };
  }

  #resize(size: number, anchor: Point): void {
    const spot = this.#spotAt(anchor);
    this.size = this.#snapped(size);
    this.#place(spot, anchor);
  }

  #place(spot: Point, at: Point): void {
    this.pan(at.x - spot.x * this.size - this.x, at.y - spot.y * this.size - this.y);
  }
}

const isWithin = (value: number, length: number): boolean => value >= 0 && value < length;

export function isInSpan(span: Span, grid: Grid, cell: Cell): boolean {
  return (
    isWithin(columnOf(grid, cell) - span.left, span.right - span.left) &&
    isWithin(rowOf(grid, cell) - span.top, span.bottom - span.top)
  );
}
