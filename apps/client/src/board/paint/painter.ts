import { teamColourName } from '../../strings/teams.ts';
import { lazily } from '../../ui/fetched.ts';
import type { Box, Camera } from '../camera.ts';
import { initialOf } from '../player-colour.ts';
import type { Scene } from '../scene.ts';
import { CellLayer } from './cell-layer.ts';
import type { Cursors } from './cursors.ts';
import type { FrameContext } from './frame-context.ts';
import type { Effect } from './effects.ts';
import type { FaceStyle } from './faces.ts';
import { drawOverlays, type Interaction } from './overlays.ts';
import { contextOf, isClassic, TEAM_OWNERS, type Palette, type CanvasContext } from './palette.ts';
import { drawRim, shadeCutSides } from './rim.ts';
import { drawRulers } from './rulers.ts';
import { Sprites } from './sprites.ts';

/** In a busy room the oldest effects give way, so that a frame stays cheap. */
const MOST_EFFECTS = 24;

export interface Picture {
  readonly scene: Scene;
  readonly interaction: Interaction;
  readonly palette: Palette;
  readonly hasRulers: boolean;
}

/** Draws what the camera sees. A frame's cost depends on the cells in view, not the board. */
export class Painter {
  readonly #ctx: CanvasContext;
  readonly #cells = new CellLayer();
  readonly #cursors: () => Cursors | null;
  readonly #advice: () => ((frame: FrameContext) => void) | null;
  readonly #pixelSigns: () => FaceStyle['signs'];
  #sprites: Sprites | null = null;
  #scene: Scene | null = null;
  #effects: { readonly effect: Effect; readonly since: number }[] = [];

  constructor(
    canvas: HTMLCanvasElement,
    private readonly camera: Camera,
    redraw: () => void,
  ) {
    this.#cursors = lazily(async () => new (await import('./cursors.ts')).Cursors(redraw), redraw);
    this.#advice = lazily(async () => (await import('./advice.ts')).drawAdvice, redraw);
    this.#pixelSigns = lazily(async () => (await import('./pixel-signs.ts')).pixelSigns, redraw);
    this.#ctx = contextOf(canvas);
  }

  get isAnimating(): boolean {
    return this.#effects.length > 0;
  }

  start(effect: Effect): void {
    this.#effects = [
      ...this.#effects.slice(1 - MOST_EFFECTS),
      { effect, since: performance.now() },
    ];
  }

  stopEffects(): void {
    this.#effects = [];
  }

  clear(): void {
    const ctx = this.#ctx;
    ctx.resetTransform();
    ctx.clearRect(0, 0, ctx.canvas.width, ctx.canvas.height);
  }

  paint({ scene, interaction, palette, hasRulers }: Picture): void {
    const ctx = this.#ctx;
    const { pixelRatio, grid, span, size } = this.camera;
    const side = Math.round(size * pixelRatio);
    const x = Math.round(this.camera.x * pixelRatio);
    const y = Math.round(this.camera.y * pixelRatio);
    const visible = this.#visiblePart(x, y, side);
    const sprites = this.#spritesFor(scene, side, palette);
    const view = { side, pixelRatio, grid, span, visible };
    const frame: FrameContext = { ctx, scene, palette, sprites, ...view };
    const pointed = interaction.focused ?? interaction.hovered;

    this.clear();
    ctx.translate(x, y);
    drawRim(frame);
    if (hasRulers) drawRulers(frame, pointed);

    ctx.save();
    ctx.beginPath();
    ctx.rect(visible.x, visible.y, visible.width, visible.height);
    ctx.clip();
    this.#cells.draw(frame);
    if (scene.highlights.size > 0 || scene.probabilities) this.#advice()?.(frame);
    shadeCutSides(frame);
    drawOverlays(frame, interaction);
    if (scene.cursors.size > 0) this.#cursors()?.draw(frame, pointed, interaction.working);
    this.#drawEffects(frame);
    ctx.restore();
  }

  #visiblePart(originX: number, originY: number, side: number): Box {
    const { frame, grid, pixelRatio } = this.camera;
    const left = Math.round(frame.x * pixelRatio) - originX;
    const top = Math.round(frame.y * pixelRatio) - originY;
    const right = Math.min(left + Math.round(frame.width * pixelRatio), grid.columns * side);
    const bottom = Math.min(top + Math.round(frame.height * pixelRatio), grid.rows * side);
    const x = Math.max(left, 0);
    const y = Math.max(top, 0);
    return { x, y, width: right - x, height: bottom - y };
  }

  #spritesFor(scene: Scene, side: number, palette: Palette): Sprites {
    this.#scene = scene;
    const minesArePrizes = scene.ownership === 'mines';
    const signs = isClassic(palette) ? this.#pixelSigns() : null;
    const old = this.#sprites;
    const fits =
      old?.style.side === side &&
      old.style.palette === palette &&
      old.style.signs === signs &&
      old.style.minesArePrizes === minesArePrizes;
    if (fits && !old.isStale) return old;
    this.#sprites = new Sprites({
      side,
      palette,
      signs,
      minesArePrizes,
      pixelRatio: this.camera.pixelRatio,
      initialOf: (owner) =>
        initialOf(
          owner > TEAM_OWNERS
            ? teamColourName(owner - TEAM_OWNERS)
            : (this.#scene?.nameOf(owner) ?? ''),
        ),
    });
    return this.#sprites;
  }

  #drawEffects(frame: FrameContext): void {
    const now = performance.now();
    this.#effects = this.#effects.filter(({ effect, since }) => now - since < effect.durationMs);
    for (const { effect, since } of this.#effects) {
      frame.ctx.save();
      effect.draw(frame, (now - since) / effect.durationMs);
      frame.ctx.restore();
    }
  }
}
