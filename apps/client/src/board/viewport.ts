import type { Grid } from '@sappers/model';
import { preferences, watchPreferences } from '../preferences/preferences.ts';
import type { Variant } from './board-properties.ts';
import { Camera } from './camera.ts';
import type { CellSize } from './cell-size.ts';
import { framingOf } from './framing.ts';
import { Glide } from './glide.ts';
import type { Effect } from './paint/effects.ts';
import { Painter, type Picture } from './paint/painter.ts';
import { readPalette, type Palette } from './paint/palette.ts';

export interface ViewportHost {
  /** Null while there is no board. */
  picture(): Pick<Picture, 'scene' | 'interaction'> | null;
  variant(): Variant;
  painted(palette: Palette): void;
}

const SHAKE = [0, -7, 6, -4, 3, -1, 0].map((x) => ({ translate: `${x}px ${-x / 2}px` }));

const coarsePointer = matchMedia('(pointer: coarse)');
export const hasTouchScreen = (): boolean => coarsePointer.matches;

export const prefersReducedMotion = (): boolean =>
  matchMedia('(prefers-reduced-motion: reduce)').matches;

function cellSizeOf(variant: Variant): CellSize {
  if (variant !== 'full' && variant !== 'plain') return variant;
  return preferences().cellSize ?? (hasTouchScreen() ? 'finger' : 'mouse');
}

/** The canvas: keeps it as large and as sharp as its box, and paints it at most once a frame. */
export class Viewport {
  readonly camera = new Camera();
  readonly glide = new Glide();
  readonly canvas = document.createElement('canvas');
  readonly #painter = new Painter(this.canvas, this.camera, () => this.redraw());
  #palette: Palette | null = null;
  #hasRulers = false;
  #frameRequest = 0;

  constructor(private readonly host: ViewportHost) {}

  /** Follows the size of `box`, the screen and the theme until `signal` aborts. */
  watch(box: Element, signal: AbortSignal): void {
    const restyle = (): void => {
      this.#palette = null;
      this.reframe();
    };
    const resizes = new ResizeObserver(() => {
      this.reframe();
      // A resized canvas is blank, and the next frame is too late to hide that.
      this.#paint();
    });
    resizes.observe(box);
    signal.addEventListener('abort', () => resizes.disconnect());

    const watchPixelRatio = (): void => {
      const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      ratio.addEventListener('change', watchPixelRatio, { signal, once: true });
      restyle();
    };
    watchPixelRatio();
    watchPreferences(restyle, signal);
    matchMedia('(forced-colors: active)').addEventListener('change', restyle, { signal });
    document.fonts.addEventListener('loadingdone', restyle, { signal });
    // A phone may throw a sleeping tab's canvases away.
    this.canvas.addEventListener('contextrestored', restyle, { signal });
    document.addEventListener('visibilitychange', restyle, { signal });
  }

  /** Starts afresh on a board of another size. */
  show(grid: Grid): void {
    this.camera.show(grid);
    this.reframe();
  }

  /** Fits the camera to the box, the board and the settings as they are now. */
  reframe(): void {
    const { canvas, camera } = this;
    const { clientWidth = 0, clientHeight = 0 } = canvas.parentElement ?? {};
    const pixelRatio = devicePixelRatio;
    const width = Math.floor(clientWidth * pixelRatio);
    const height = Math.floor(clientHeight * pixelRatio);
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    canvas.style.width = `${width / pixelRatio}px`;
    canvas.style.height = `${height / pixelRatio}px`;

    const box = { width: clientWidth, height: clientHeight };
    const variant = this.host.variant();
    const framing = framingOf(camera.grid.board, box, {
      cellSize: cellSizeOf(variant),
      mayTurn: variant === 'full' && matchMedia('(orientation: portrait)').matches,
      wantsRulers: variant !== 'display',
    });
    this.#hasRulers = framing.hasRulers;
    camera.reframe(framing, pixelRatio);
    this.redraw();
  }

  redraw(): void {
    this.#frameRequest ||= requestAnimationFrame(() => this.#paint());
  }

  play(effect: Effect): void {
    this.#painter.start(effect);
    this.redraw();
  }

  stopEffects(): void {
    this.#painter.stopEffects();
  }

  /** Only the picture shakes: the cells stay where the pointer expects them. */
  shake(): void {
    this.canvas.animate(SHAKE, { duration: 320 });
  }

  #paint(): void {
    cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = 0;
    const picture = this.host.picture();
    const { width, height } = this.camera.frame;
    if (!picture || width * height === 0 || !this.canvas.isConnected) {
      this.#painter.clear();
      return;
    }
    this.glide.advance(this.camera, performance.now());
    const palette = (this.#palette ??= readPalette(this.canvas));
    this.#painter.paint({ ...picture, palette, hasRulers: this.#hasRulers });
    this.host.painted(palette);
    if (this.#painter.isAnimating || this.glide.isCoasting) this.redraw();
  }
}
