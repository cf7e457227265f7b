import { FLAG, HIT, isOpen, type Cell } from '@sappers/model';
import { clamp, type Point } from './camera.ts';
import { colourOf, contextOf, type Palette } from './paint/palette.ts';
import { faceIn, isColoured, type Scene } from './scene.ts';
import type { ScreenGrid } from './screen-grid.ts';
import type { Viewport } from './viewport.ts';

/** In CSS pixels. */
const SIDE = { least: 72, most: 168, thinnest: 20 };
const DOCK = { width: 52, height: 42 };
const MARGIN = 8;
const DOT_RADIUS = { usual: 4, docked: 3 };
/** A press this near to a dot is on it, and stays so until it has moved as far. */
const DOT_REACH = 8;
/** The picture of the cells is redrawn no more often than this, however busy the room. */
const REDRAW_MS = 400;

/**
 * The whole board in small, with the part in view and a dot for each other player.
 * A press pans there, and one on a dot goes to its player's very cell.
 */
export class Minimap {
  readonly canvas = document.createElement('canvas');
  readonly #ctx = contextOf(this.canvas);
  readonly #cellsImage = contextOf(document.createElement('canvas'), { willReadFrequently: true });
  #cellsPalette: Palette | null = null;
  #cellsGrid: ScreenGrid | null = null;
  #isRedrawDue = false;
  /** In CSS pixels. */
  #dots: (Point & { readonly cell: Cell })[] = [];

  constructor(
    private readonly viewport: Viewport,
    showCell: (cell: Cell) => void,
  ) {
    const { canvas } = this;
    const { camera } = viewport;
    canvas.className = 'minimap';
    canvas.ariaHidden = 'true';
    let pressedDotAt: Point | null = null;
    const steer = (event: PointerEvent): void => {
      const at = { x: event.offsetX, y: event.offsetY };
      const distanceTo = ({ x, y }: Point): number => Math.hypot(x - at.x, y - at.y);
      const isPress = event.type === 'pointerdown';
      if (isPress) canvas.setPointerCapture(event.pointerId);
      if (!canvas.hasPointerCapture(event.pointerId)) return;
      if (isPress) {
        const [dot] = this.#dots.toSorted((a, b) => distanceTo(a) - distanceTo(b));
        pressedDotAt = dot && distanceTo(dot) <= DOT_REACH ? at : null;
        if (dot && pressedDotAt) showCell(dot.cell);
      }
      if (pressedDotAt && distanceTo(pressedDotAt) <= DOT_REACH) return;
      pressedDotAt = null;
      camera.centreOn({
        x: (at.x / canvas.clientWidth) * camera.grid.columns,
        y: (at.y / canvas.clientHeight) * camera.grid.rows,
      });
      viewport.glide.stop();
      viewport.redraw();
    };
    // The board keeps the keyboard's focus.
    canvas.addEventListener('mousedown', (event) => event.preventDefault());
    canvas.addEventListener('pointerdown', steer);
    canvas.addEventListener('pointermove', steer);
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  cellsChanged(): void {
    if (this.#isRedrawDue) return;
    this.#isRedrawDue = true;
    setTimeout(() => {
      this.#isRedrawDue = false;
      this.#cellsPalette = null;
      this.viewport.redraw();
    }, REDRAW_MS);
  }

  /** A docked map is in the toolbar. Otherwise it covers the frame's top right corner. */
  paint(scene: Scene, palette: Palette, isDocked: boolean): void {
    const { canvas } = this;
    const { camera } = this.viewport;
    canvas.hidden = camera.showsAll;
    camera.covered = { width: 0, height: 0 };
    if (canvas.hidden) return;
    const isStale = palette !== this.#cellsPalette || camera.grid !== this.#cellsGrid;
    if (this.#resize(isDocked) || isStale) this.#drawCells(scene, palette);

    const ctx = this.#ctx;
    const { grid, span, pixelRatio } = camera;
    const scaleX = canvas.width / grid.columns;
    const scaleY = canvas.height / grid.rows;
    ctx.imageSmoothingEnabled = false;
    ctx.drawImage(this.#cellsImage.canvas, 0, 0, canvas.width, canvas.height);

    const dot = (isDocked ? DOT_RADIUS.docked : DOT_RADIUS.usual) * pixelRatio;
    ctx.lineWidth = pixelRatio;
    ctx.strokeStyle = palette('cell-open');
    this.#dots = [];
    for (const [seat, cell] of scene.cursors) {
      if (seat === scene.seat) continue;
      const x = clamp(grid.middleOf(cell).x * scaleX, dot, canvas.width - dot);
      const y = clamp(grid.middleOf(cell).y * scaleY, dot, canvas.height - dot);
      this.#dots.push({ x: x / pixelRatio, y: y / pixelRatio, cell });
      ctx.fillStyle = isColoured(scene, seat) ? colourOf(palette, seat) : palette('board-ink-soft');
      ctx.beginPath();
      ctx.arc(x, y, dot, 0, 2 * Math.PI);
      ctx.fill();
      ctx.stroke();
    }
    ctx.lineWidth = 1.5 * pixelRatio;
    ctx.strokeStyle = palette('board-ink');
    const { left, top, right, bottom } = span;
    ctx.strokeRect(left * scaleX, top * scaleY, (right - left) * scaleX, (bottom - top) * scaleY);
  }

  /** Says whether the size changed. */
  #resize(isDocked: boolean): boolean {
    const { canvas } = this;
    const { camera } = this.viewport;
    const { grid, frame, pixelRatio } = camera;
    const longest = clamp(Math.min(frame.width, frame.height) / 4, SIDE.least, SIDE.most);
    const room = isDocked ? DOCK : { width: longest, height: longest };
    const scale = Math.min(room.width / grid.columns, room.height / grid.rows);
    const width = Math.round(Math.max(grid.columns * scale, SIDE.thinnest));
    const height = Math.round(Math.max(grid.rows * scale, SIDE.thinnest));
    if (!isDocked) camera.covered = { width: width + 2 * MARGIN, height: height + 2 * MARGIN };
    canvas.style.left = `${frame.x + frame.width - width - MARGIN}px`;
    canvas.style.top = `${frame.y + MARGIN}px`;

    const across = Math.round(width * pixelRatio);
    const down = Math.round(height * pixelRatio);
    if (canvas.width === across && canvas.height === down) return false;
    canvas.width = across;
    canvas.height = down;
    canvas.style.width = `${width}px`;
    return true;
  }

  /** Samples one cell for each of its pixels, so that its cost doesn't grow with the board. */
  #drawCells(scene: Scene, palette: Palette): void {
    const { grid } = this.viewport.camera;
    const ctx = this.#cellsImage;
    const width = (ctx.canvas.width = Math.min(grid.columns, SIDE.most));
    const height = (ctx.canvas.height = Math.min(grid.rows, SIDE.most));
    const colours = (['cell-open', 'board-map', 'board-flag'] as const).map(palette);
    colours.forEach((colour, index) => {
      ctx.fillStyle = colour;
      ctx.fillRect(index % width, Math.floor(index / width), 1, 1);
    });
    // The canvas itself turns the theme's colours into pixels.
    const image = ctx.getImageData(0, 0, width, height);
    const pixels = new Uint32Array(image.data.buffer);
    const [open = 0, shut = 0, flagged = 0] = pixels;
    const pixelOf = (cell: Cell): number => {
      const face = faceIn(scene, cell);
      if (isOpen(face)) return open;
      return face === FLAG || face === HIT ? flagged : shut;
    };
    for (let y = 0; y < height; y++) {
      const row = Math.floor((y * grid.rows) / height);
      for (let x = 0; x < width; x++) {
        pixels[y * width + x] = pixelOf(grid.cellAt(Math.floor((x * grid.columns) / width), row));
      }
    }
    ctx.putImageData(image, 0, 0);
    this.#cellsPalette = palette;
    this.#cellsGrid = grid;
  }
}
