import { columnName, type Cell } from '@sappers/model';
import { boardStrings as text } from '../../strings/board.ts';
import { clamp, type Camera } from '../camera.ts';
import type { Scene } from '../scene.ts';
import { ScreenGrid, type Span } from '../screen-grid.ts';
import { describeCell } from './describe.ts';

/** A view of more cells than this gets a grid over the part around the focus. */
const MOST = { width: 40, height: 24 };
/** The grid is laid out at this cell size and then scaled, so that a zoom needs no layout. */
const LAID_OUT_SIZE = 32;

interface Row {
  readonly element: HTMLElement;
  readonly cells: Map<number, HTMLElement>;
}

/**
 * An invisible ARIA grid over the cells in view, for screen readers and voice control.
 * A cell keeps its element while it stays in view, so that a reader doesn't lose its place.
 */
export class AccessibleGrid {
  readonly element = document.createElement('div');
  readonly #rows = new Map<number, Row>();
  #grid: ScreenGrid | null = null;
  #corner: Cell = 0;

  constructor() {
    this.element.role = 'grid';
    this.element.tabIndex = 0;
  }

  /** Whether its cells are those of another board, or of this one before it was turned. */
  isStale(camera: Camera): boolean {
    return camera.grid !== this.#grid;
  }

  /** Keeps the existing elements over their cells on the canvas. Cheap enough for every frame. */
  follow(camera: Camera): void {
    const { x, y } = camera.cornerOf(this.#corner);
    this.element.style.transform = `translate(${x}px, ${y}px) scale(${camera.size / LAID_OUT_SIZE})`;
  }

  /** `focus` must be in view. */
  update(scene: Scene, camera: Camera, focus: Cell): void {
    const { element } = this;
    const { grid } = camera;
    if (this.isStale(camera)) {
      this.#rows.clear();
      element.replaceChildren();
      this.#grid = grid;
    }
    const { left, top, right, bottom } = around(camera.span, camera, focus);
    this.#corner = grid.cellAt(left, top);
    element.ariaRowCount = String(grid.rows);
    element.ariaColCount = String(grid.columns);
    element.style.width = `${(right - left) * LAID_OUT_SIZE}px`;
    element.style.height = `${(bottom - top) * LAID_OUT_SIZE}px`;
    this.follow(camera);

    keepRange(this.#rows, top, bottom, (row) => row.element.remove());
    for (let y = bottom - 1; y >= top; y--) {
      const row = this.#rows.get(y) ?? this.#addRow(y);
      // Unnamed, a row would be read out whole on every move up or down.
      relabel(row.element, grid.isTurned ? text.column(columnName(y)) : text.row(y + 1));
      keepRange(row.cells, left, right, (cell) => cell.remove());
      for (let x = right - 1; x >= left; x--) {
        const cell = grid.cellAt(x, y);
        const node = row.cells.get(x) ?? makeCell(cell, x);
        if (!row.cells.has(x)) row.element.insertBefore(node, row.cells.get(x + 1) ?? null);
        row.cells.set(x, node);
        relabel(node, describeCell(scene, cell));
      }
    }
    element.setAttribute('aria-activedescendant', idOf(focus));
  }

  #addRow(y: number): Row {
    const row = { element: document.createElement('div'), cells: new Map<number, HTMLElement>() };
    row.element.role = 'row';
    row.element.ariaRowIndex = String(y + 1);
    this.element.insertBefore(row.element, this.#rows.get(y + 1)?.element ?? null);
    this.#rows.set(y, row);
    return row;
  }
}

const idOf = (cell: Cell): string => `cell-${cell}`;

function relabel(node: HTMLElement, label: string): void {
  if (node.ariaLabel !== label) node.ariaLabel = label;
}

function makeCell(cell: Cell, x: number): HTMLElement {
  const node = document.createElement('div');
  node.role = 'gridcell';
  node.id = idOf(cell);
  node.ariaColIndex = String(x + 1);
  node.dataset.cell = String(cell);
  return node;
}

function keepRange<T>(
  items: Map<number, T>,
  from: number,
  to: number,
  drop: (item: T) => void,
): void {
  for (const [index, item] of items) {
    if (index >= from && index < to) continue;
    drop(item);
    items.delete(index);
  }
}

function around(span: Span, { grid }: Camera, focus: Cell): Span {
  const most = new ScreenGrid(MOST, grid.isTurned);
  const left = clamp(grid.columnOf(focus) - most.columns / 2, span.left, span.right - most.columns);
  const top = clamp(grid.rowOf(focus) - most.rows / 2, span.top, span.bottom - most.rows);
  return {
    left,
    top,
    right: Math.min(left + most.columns, span.right),
    bottom: Math.min(top + most.rows, span.bottom),
  };
}
