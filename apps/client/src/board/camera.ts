import type { Cell, Grid } from '@sappers/model';
import { usualSizeOf, type CellSize } from './cell-size.ts';
import { ScreenGrid, type Span } from './screen-grid.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Frame {
  /** Where cells may be drawn. */
  readonly frame: Box;
  readonly cellSize: CellSize;
  readonly isTurned: boolean;
}

/** What a player has chosen to look at. */
export interface Place {
  /** The cell size that they zoomed to, if they did. */
  readonly zoom: number | null;
  /** The spot in the frame's middle, in the board's own columns and rows, turned or not. */
  readonly middle: Point;
}

const SMALLEST_CELL = 5;
const LARGEST_CELL = 96;
/** Zooming out stops here, which bounds the cost of a frame. */
const MOST_CELLS_IN_FRAME = 12_000;

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

/** Which part of the board is in the frame, and how large. Lengths are CSS pixels. */
export class Camera {
  grid = new ScreenGrid({ width: 1, height: 1 });
  frame: Box = { x: 0, y: 0, width: 0, height: 0 };
  pixelRatio = 1;
  /** A cell's side: a whole number of device pixels, so that every edge is crisp. */
  size = 1;
  /** Where the board's top left corner is. */
  x = 0;
  y = 0;
  /** How much of the frame's top right corner is covered. Cells can be panned out from under it. */
  covered = { width: 0, height: 0 };
  #cellSize: CellSize = 'mouse';
  /** The size that the player zoomed to, unrounded so that small steps add up. */
  #zoomed: number | null = null;
  /** Where to look once there is a frame, for a board that was set up while hidden. */
  #lastMiddle: Point = { x: 0, y: 0 };
  #beforeOverview: Place | null = null;

  /** Starts afresh on a board of another size. */
  show({ width, height }: Grid): void {
    this.grid = new ScreenGrid({ width, height });
    this.#beforeOverview = null;
    this.place = { zoom: null, middle: { x: width / 2, y: height / 2 } };
  }

  /** Keeps the same spot of the board in the middle. */
  reframe({ frame, cellSize, isTurned }: Frame, pixelRatio: number): void {
    const { zoom, middle } = this.place;
    const keptZoom = cellSize === this.#cellSize ? zoom : null;
    if (isTurned !== this.grid.isTurned) this.grid = new ScreenGrid(this.grid.board, isTurned);
    this.frame = frame;
    this.pixelRatio = pixelRatio;
    this.#cellSize = cellSize;
    this.place = { zoom: keptZoom, middle };
  }

  get place(): Place {
    const hasFrame = this.frame.width > 0 && this.frame.height > 0;
    const middle = hasFrame ? this.#turned(this.#spotAt(this.#middle)) : this.#lastMiddle;
    return { zoom: this.#zoomed, middle };
  }

  set place({ zoom, middle }: Place) {
    this.#zoomed = zoom;
    this.size = this.#snapped(zoom === null ? this.#usualSize : this.#allowed(zoom));
    this.centreOn(this.#turned(middle));
  }

  get showsAll(): boolean {
    return this.size <= this.#fittingSize + 1e-6;
  }

  get span(): Span {
    const { frame, grid } = this;
    const first = this.#spotAt(frame);
    const last = this.#spotAt({ x: frame.x + frame.width, y: frame.y + frame.height });
    return {
      left: clamp(Math.floor(first.x), 0, grid.columns - 1),
      top: clamp(Math.floor(first.y), 0, grid.rows - 1),
      right: clamp(Math.ceil(last.x), 1, grid.columns),
      bottom: clamp(Math.ceil(last.y), 1, grid.rows),
    };
  }

  /** Whether a cell's middle is in view. */
  shows(cell: Cell): boolean {
    const { x, y } = this.cornerOf(cell);
    return this.cellAt({ x: x + this.size / 2, y: y + this.size / 2 }) !== null;
  }

  /** Null off the board, and outside the frame. */
  cellAt(point: Point): Cell | null {
    const { frame, grid } = this;
    const spot = this.#spotAt(point);
    const inFrame =
      isWithin(point.x - frame.x, frame.width) && isWithin(point.y - frame.y, frame.height);
    if (!inFrame || !isWithin(spot.x, grid.columns) || !isWithin(spot.y, grid.rows)) return null;
    return grid.cellAt(Math.floor(spot.x), Math.floor(spot.y));
  }

  cornerOf(cell: Cell): Point {
    return {
      x: this.x + this.grid.columnOf(cell) * this.size,
      y: this.y + this.grid.rowOf(cell) * this.size,
    };
  }

  /** Moves the board, and says whether it could. */
  pan(dx: number, dy: number): boolean {
    const { x, y, frame, grid, size, covered } = this;
    const spareX = frame.width - grid.columns * size;
    const spareY = frame.height - grid.rows * size;
    const fitsX = spareX > -1e-3;
    const fitsY = spareY > -1e-3;
    this.x = frame.x + (fitsX ? spareX / 2 : clamp(x + dx - frame.x, spareX - covered.width, 0));
    const slack = fitsX ? covered.height : 0;
    this.y = frame.y + (fitsY ? spareY / 2 : clamp(y + dy - frame.y, spareY, slack));
    return Math.abs(this.x - x) + Math.abs(this.y - y) > 1e-3;
  }

  /** Zooms so that what is at `anchor` stays there. */
  zoom(factor: number, anchor = this.#middle): void {
    const spot = this.#spotAt(anchor);
    this.#zoomed = this.#allowed((this.#zoomed ?? this.size) * factor);
    this.size = this.#snapped(this.#zoomed);
    this.#put(spot, anchor);
  }

  /** Shows as much of the board as can be shown. If it does already, goes back to how it was. */
  toggleOverview(): void {
    const { place } = this;
    const zoom = this.#fittingSize < this.#usualSize ? this.#allowed(this.#fittingSize) : null;
    if (this.size !== this.#snapped(zoom ?? this.#usualSize)) {
      this.#beforeOverview = place;
      this.place = { ...place, zoom };
      return;
    }
    const before = this.#beforeOverview ?? { ...place, zoom: null };
    // An overview of a huge board can be panned, and then that is where the player wants to be.
    this.place = this.showsAll ? before : { ...place, zoom: before.zoom };
    this.#beforeOverview = null;
  }

  /** `spot` is in the screen's columns and rows. */
  centreOn(spot: Point): void {
    this.#lastMiddle = this.#turned(spot);
    this.#put(spot, this.#middle);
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
    return Math.min(this.frame.width / this.grid.columns, this.frame.height / this.grid.rows);
  }

  get #usualSize(): number {
    return usualSizeOf(this.grid, this.frame, this.#cellSize);
  }

  #allowed(size: number): number {
    const bounded = Math.sqrt((this.frame.width * this.frame.height) / MOST_CELLS_IN_FRAME);
    const smallest = Math.min(Math.max(SMALLEST_CELL, bounded), this.#usualSize);
    return clamp(size, smallest, LARGEST_CELL);
  }

  /** From the board's columns and rows to the screen's, or back. */
  #turned({ x, y }: Point): Point {
    return this.grid.isTurned ? { x: y, y: x } : { x, y };
  }

  #snapped(size: number): number {
    return Math.max(Math.floor(size * this.pixelRatio + 1e-6), 1) / this.pixelRatio;
  }

  #spotAt(point: Point): Point {
    return { x: (point.x - this.x) / this.size, y: (point.y - this.y) / this.size };
  }

  #put(spot: Point, at: Point): void {
    this.pan(at.x - spot.x * this.size - this.x, at.y - spot.y * this.size - this.y);
  }
}

const isWithin = (value: number, length: number): boolean => value >= 0 && value < length;
