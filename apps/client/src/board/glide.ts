import type { Camera } from './camera.ts';

/** A drag's speed is its average over this long before it was let go. */
const SAMPLE_MS = 80;
/** In this time a coasting board slows to 1/e of its speed. */
const FRICTION_MS = 260;
/** In CSS pixels a millisecond. */
const SLOWEST = 0.08;

/** Lets a flung board coast to a stop. */
export class Glide {
  #recent: { dx: number; dy: number; at: number }[] = [];
  #speed = { x: 0, y: 0 };
  #movedAt = 0;

  get isCoasting(): boolean {
    return Math.hypot(this.#speed.x, this.#speed.y) > SLOWEST;
  }

  track(dx: number, dy: number, now: number): void {
    this.#recent = [...this.#since(now), { dx, dy, at: now }];
  }

  release(now: number): void {
    const speed = { x: 0, y: 0 };
    for (const { dx, dy } of this.#since(now)) {
      speed.x += dx / SAMPLE_MS;
      speed.y += dy / SAMPLE_MS;
    }
    this.#speed = speed;
    this.#movedAt = now;
  }

  stop(): void {
    this.#recent = [];
    this.#speed = { x: 0, y: 0 };
  }

  advance(camera: Pick<Camera, 'pan'>, now: number): void {
    if (!this.isCoasting || now <= this.#movedAt) return;
    const kept = Math.exp((this.#movedAt - now) / FRICTION_MS);
    const { x, y } = this.#speed;
    const time = FRICTION_MS * (1 - kept);
    this.#movedAt = now;
    this.#speed = { x: x * kept, y: y * kept };
    if (!camera.pan(x * time, y * time)) this.stop();
  }

  #since(now: number): { dx: number; dy: number; at: number }[] {
    return this.#recent.filter(({ at }) => now - at < SAMPLE_MS);
  }
}
