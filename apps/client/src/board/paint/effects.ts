// Things that move for a moment. They are drawn over a board that is already up to date,
// so none of them can hold back a move.
import { columnOf, HIDDEN, rowOf, type Cell, type Grid, type Seat } from '@sappers/model';
import { clamp } from '../camera.ts';
import { PLAYER_COLOURS } from '../player-colour.ts';
import { cornerOf, inCell, outline, type FrameContext } from './frame-context.ts';
import { drawNameTag } from './cursors.ts';
import { colourOf } from './palette.ts';
import { spriteKeyOf } from './sprites.ts';

export interface Effect {
  readonly durationMs: number;
  /** `progress` runs from 0 to 1. */
  draw(frame: FrameContext, progress: number): void;
}

const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;

/** The tiles over newly opened cells shrink away, in a wave from `origin`. */
export function ripple(grid: Grid, cells: readonly Cell[], origin: Cell): Effect {
  const distances = cells.map((cell) =>
    Math.hypot(
      columnOf(grid, cell) - columnOf(grid, origin),
      rowOf(grid, cell) - rowOf(grid, origin),
    ),
  );
  const furthest = distances.reduce((a, b) => Math.max(a, b), 1);
  const shrinkMs = 130;
  const travelMs = Math.min(furthest * 16, 220);
  return {
    durationMs: shrinkMs + travelMs,
    draw(frame, progress) {
      const { ctx, side, sprites } = frame;
      const tile = sprites.get(spriteKeyOf(HIDDEN));
      cells.forEach((cell, index) => {
        const delay = ((distances[index] ?? 0) / furthest) * travelMs;
        const left = 1 - clamp((progress * this.durationMs - delay) / shrinkMs, 0, 1);
        if (left === 0) return;
        const [x, y] = cornerOf(frame, cell);
        const size = side * (0.5 + left / 2);
        // Never opaque, so that the numbers can be read from the first frame.
        ctx.globalAlpha = left * 0.7;
        ctx.drawImage(tile, x + (side - size) / 2, y + (side - size) / 2, size, size);
      });
    },
  };
}

export function explosion(cell: Cell): Effect {
  const sparks = Array.from({ length: 22 }, () => ({
    angle: Math.random() * 2 * Math.PI,
    reach: 1 + Math.random() * 2.6,
  }));
  return {
    durationMs: 600,
    draw(frame, progress) {
      const { ctx, side, palette } = frame;
      inCell(frame, cell, () => {
        ctx.translate(side / 2, side / 2);
        ctx.fillStyle = ctx.strokeStyle = palette('board-flag');
        ring(frame, side * (0.5 + 2.6 * easeOut(progress)), side * 0.25 * (1 - progress));
        ctx.globalAlpha = 0.5 * (1 - easeOut(progress));
        ctx.fill();
        ctx.globalAlpha = 1;
        sparks.forEach(({ angle, reach }, index) => {
          const distance = side * reach * easeOut(progress);
          const size = side * 0.24 * (1 - progress);
          ctx.fillStyle = palette(index % 3 === 0 ? 'board-ink' : 'board-flag');
          ctx.fillRect(Math.cos(angle) * distance, Math.sin(angle) * distance, size, size);
        });
      });
    },
  };
}

/** Rings around a cell, or at the edge nearest to it. `seat` is null for the player's own jump. */
export function beacon(cell: Cell, seat: Seat | null, isStill: boolean): Effect {
  const pulses = seat === null ? 1 : 3;
  return {
    durationMs: pulses * 900,
    draw(frame, progress) {
      const { ctx, side, palette, visible, pixelRatio } = frame;
      const colour = seat === null ? palette('board-focus') : colourOf(palette, seat);
      inCell(frame, cell, () => outline(frame, colour, 3));

      const [left, top] = cornerOf(frame, cell);
      const x = clamp(left + side / 2, visible.x, visible.x + visible.width);
      const y = clamp(top + side / 2, visible.y, visible.y + visible.height);
      // Out of view, a ping has a label that can be pressed instead.
      const isInView = x === left + side / 2 && y === top + side / 2;
      if (seat !== null && isInView) drawNameTag(frame, seat, cell);

      const pulse = isStill ? 0.25 : (progress * pulses) % 1;
      ctx.translate(x, y);
      ctx.strokeStyle = colour;
      ctx.globalAlpha = 1 - pulse;
      ring(frame, side / 2 + 36 * pixelRatio * easeOut(pulse), 3 * pixelRatio);
    },
  };
}

/** Little pennants are thrown up from the bottom corners. */
export function confetti(): Effect {
  const pennants = Array.from({ length: 70 }, () => ({
    reach: 0.1 + Math.random() * 0.7,
    height: 0.45 + Math.random() * 0.5,
    spin: (Math.random() - 0.5) * 24,
  }));
  return {
    durationMs: 1700,
    draw({ ctx, palette, visible, pixelRatio }, progress) {
      const shape = new Path2D('M-5-5 7 0-5 5z');
      ctx.globalAlpha = Math.min((1 - progress) * 4, 1);
      pennants.forEach(({ reach, height, spin }, index) => {
        const across = reach * easeOut(progress);
        const up = height * Math.sin(progress ** 0.6 * 2.7);
        ctx.save();
        ctx.translate(
          visible.x + visible.width * (index % 2 === 0 ? across : 1 - across),
          visible.y + visible.height * (1 - up),
        );
        ctx.rotate(spin * progress);
        ctx.scale(pixelRatio, pixelRatio * Math.cos(spin * progress * 0.7));
        const isOrange = index % 3 > 0;
        ctx.fillStyle = isOrange
          ? palette('board-flag')
          : colourOf(palette, index % PLAYER_COLOURS);
        ctx.fill(shape);
        ctx.restore();
      });
    },
  };
}

function ring({ ctx }: FrameContext, radius: number, width: number): void {
  ctx.lineWidth = width;
  ctx.beginPath();
  ctx.arc(0, 0, radius, 0, 2 * Math.PI);
  ctx.stroke();
}
