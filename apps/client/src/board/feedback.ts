// The board's animations and sounds. The game works without them, so they are loaded on first use.
import { isOpen, NOBODY, type Cell, type Seat } from '@sappers/model';
import { playSound } from '../sound/sound.ts';
import { vibrate } from './controller.ts';
import type { ChangeSummary } from './change-summary.ts';
import { beacon, confetti, explosion, ripple } from './paint/effects.ts';
import { faceIn, type Scene } from './scene.ts';
import { prefersReducedMotion, type Viewport } from './viewport.ts';

export { PingLabels } from './ping-labels.ts';

/** Fewer cells than this just appear, as an expert expects of a click or a chord. */
const SMALLEST_FLOOD = 8;
/** A flood over more of the view than this would cost frames to animate. */
const LARGEST_RIPPLE = 2500;
const MOST_EXPLOSIONS = 3;
const EXPLOSION_VIBRATION_MS = 120;

export interface Change {
  readonly cells: ArrayLike<Cell>;
  readonly by: Seat;
  readonly summary: ChangeSummary;
  /** Where its player was pointing, if that is known. */
  readonly origin: Cell | undefined;
}

export function animateChange(viewport: Viewport, scene: Scene, change: Change): void {
  if (prefersReducedMotion()) return;
  const { grid, span } = viewport.camera;
  const { summary, cells } = change;

  if (summary.opened >= SMALLEST_FLOOD) {
    const seen = [];
    for (let index = 0; index < cells.length && seen.length <= LARGEST_RIPPLE; index++) {
      const cell = cells[index] ?? 0;
      if (grid.isInSpan(span, cell) && isOpen(faceIn(scene, cell))) seen.push(cell);
    }
    const origin = change.origin ?? seen[seen.length >> 1];
    if (origin !== undefined && seen.length <= LARGEST_RIPPLE) {
      viewport.play(ripple(scene.board, seen, origin));
    }
  }
  if (scene.ownership === 'mines') return;
  for (const cell of summary.hit.slice(0, MOST_EXPLOSIONS)) viewport.play(explosion(cell));
  if (summary.hit.length > 0 && change.by === scene.seat) viewport.shake();
}

export function pointOut(viewport: Viewport, cell: Cell, seat: Seat | null): void {
  viewport.play(beacon(cell, seat, prefersReducedMotion()));
}

export function celebrate(viewport: Viewport): void {
  if (!prefersReducedMotion()) viewport.play(confetti());
}

/** Anybody's mine makes a sound, but only the player's own reveals do. */
export function soundChange(scene: Scene, { summary, by }: Change): void {
  const isOwn = by === scene.seat && by !== NOBODY;
  if (summary.hit.length === 0) {
    if (isOwn && summary.opened > 0)
      playSound(summary.opened < SMALLEST_FLOOD ? 'reveal' : 'flood');
  } else if (scene.ownership === 'mines') {
    playSound('found');
  } else {
    playSound('explosion');
    if (isOwn) vibrate(EXPLOSION_VIBRATION_MS);
  }
}
