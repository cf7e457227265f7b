// How the board answers what happens on it. A game is whole without this, so it is fetched late.
import { HIDDEN, isOpen, NOBODY, type Cell, type Seat } from '@sappers/model';
import { playSound } from '../sound/sound.ts';
import { isInSpan } from './camera.ts';
import { vibrate } from './controller.ts';
import type { Deeds } from './deeds.ts';
import { beacon, confetti, explosion, ripple } from './paint/effects.ts';
import type { Scene } from './scene.ts';
import { prefersStillness, type Viewport } from './viewport.ts';

/** Fewer cells than this just appear, as an expert expects of a click or a chord. */
const SMALLEST_FLOOD = 8;
/** A flood over more of the view than this would cost frames to animate. */
const LARGEST_RIPPLE = 2500;
const MOST_EXPLOSIONS = 3;
const EXPLOSION_VIBRATION_MS = 120;

export interface Change {
  readonly cells: ArrayLike<Cell>;
  readonly by: Seat;
  readonly deeds: Deeds;
  /** Where its player was pointing, if that is known. */
  readonly origin: Cell | undefined;
}

export function animateChange(viewport: Viewport, scene: Scene, change: Change): void {
  if (prefersStillness()) return;
  const { board } = scene;
  const { span } = viewport.camera;
  const { deeds, cells } = change;

  if (deeds.opened >= SMALLEST_FLOOD) {
    const seen = [];
    for (let index = 0; index < cells.length && seen.length <= LARGEST_RIPPLE; index++) {
      const cell = cells[index] ?? 0;
      if (isOpen(board.cells[cell] ?? HIDDEN) && isInSpan(span, board, cell)) seen.push(cell);
    }
    const origin = change.origin ?? seen[seen.length >> 1];
    if (origin !== undefined && seen.length <= LARGEST_RIPPLE) {
      viewport.play(ripple(board, seen, origin));
    }
  }
  if (scene.ownership === 'mines') return;
  for (const cell of deeds.hit.slice(0, MOST_EXPLOSIONS)) viewport.play(explosion(cell));
  if (deeds.hit.length > 0 && change.by === scene.seat) viewport.shake();
}

export function pointOut(viewport: Viewport, cell: Cell, seat: Seat | null): void {
  viewport.play(beacon(cell, seat, prefersStillness()));
}

export function celebrate(viewport: Viewport): void {
  if (!prefersStillness()) viewport.play(confetti());
}

/** Everybody's mines are heard, but only one's own digging. */
export function soundChange(scene: Scene, { deeds, by }: Change): void {
  const isOwn = by === scene.seat && by !== NOBODY;
  if (deeds.hit.length === 0) {
    if (isOwn && deeds.opened > 0) playSound(deeds.opened < SMALLEST_FLOOD ? 'reveal' : 'flood');
  } else if (scene.ownership === 'mines') {
    playSound('found');
  } else {
    playSound('explosion');
    if (isOwn) vibrate(EXPLOSION_VIBRATION_MS);
  }
}
