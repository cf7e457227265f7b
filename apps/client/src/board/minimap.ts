import { columnOf, FLAG, HIDDEN, HIT, isOpen, rowOf, type Cell } from '@sappers/model';
import { clamp } from './camera.ts';
import { colourOf, contextOf, type Palette } from './paint/palette.ts';
import type { Scene } from './scene.ts';
import type { Viewport } from './viewport.ts';

/** In CSS pixels. */
const SIDE = { least: 72, most: 168, thinnest: 20 };
const DOCK = { width: 52, height: 42 };
const MARGIN = 8;
const DOT_RADIUS = { usual: 4, docked: 3 };
/** The picture of the cells is redrawn no more often than this, however busy the room. */
const REDRAW_MS = 400;

/** The whole board in small, with the part in view and the other players. A press pans there. */
export class Minimap {
  readonly canvas = document.createElement('canvas');
  readonly #ctx = contextOf(this.canvas);
  readonly #cellsImage = contextOf(document.createElement('canvas'), { willReadFrequently: true });
  #cellsPalette: Palette | null = null;
  #isRedrawDue = false;

  constructor(private readonly viewport: Viewport) {
    const { canvas } = this;
    const { camera } = viewport;
    canvas.className = 'minimap';
    canvas.ariaHidden = 'true';
    const steer = (event: PointerEvent): void => {
      if (event.type === 'pointerdown') canvas.setPointerCapture(event.pointerId);
      if (!canvas.hasPointerCapture(event.pointerId)) return;
      camera.centreOn({
        x: (event.offsetX / canvas.clientWidth) * camera.grid.width,
        y: (event.offsetY / canvas.clientHeight) * camera.grid.height,
      });
      viewport.glide.stop();
      viewport.redraw();
    };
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
    if (this.#resize(isDocked) || palette !== this.#cellsPalette) this.#drawCells(scene, palette);

    const ctx = this.#ctx;
    const { grid, span, pixelRatio } = camera;
    const scaleX = canvas.width / grid.width;
    const scaleY = canvas.height / grid.height;
    ctx.imageSmoothingEnabled = false;
    ctx.drawImage(this.#cellsImage.canvas, 0, 0, canvas.width, canvas.height);

    const dot = (isDocked ? DOT_RADIUS.docked : DOT_RADIUS.usual) * pixelRatio;
    ctx.lineWidth = pixelRatio;
    ctx.strokeStyle = palette('cell-open');
    for (const [seat, cell] of scene.cursors) {
      if (seat === scene.seat) continue;
      const x = clamp((columnOf(grid, cell) + 0.5) * scaleX, dot, canvas.width - dot);
      const y = clamp((rowOf(grid, cell) + 0.5) * scaleY, dot, canvas.height - dot);
      ctx.fillStyle = colourOf(palette, seat);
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
    const scale = Math.min(room.width / grid.width, room.height / grid.height);
    const width = Math.round(Math.max(grid.width * scale, SIDE.thinnest));
    const height = Math.round(Math.max(grid.height * scale, SIDE.thinnest));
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
  #drawCells({ board }: Scene, palette: Palette): void {
    const ctx = this.#cellsImage;
    const width = (ctx.canvas.width = Math.min(board.width, SIDE.most));
    const height = (ctx.canvas.height = Math.min(board.height, SIDE.most));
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
      const face = board.cells[cell] ?? HIDDEN;
      if (isOpen(face)) return open;
      return face === FLAG || face === HIT ? flagged : shut;
    };
    for (let y = 0; y < height; y++) {
      const row = Math.floor((y * board.height) / height) * board.width;
      for (let x = 0; x < width; x++) {
        pixels[y * width + x] = pixelOf(row + Math.floor((x * board.width) / width));
      }
    }
    ctx.putImageData(image, 0, 0);
    this.#cellsPalette = palette;
  }
}
