import { expect, test } from 'vitest';
import { Glide } from './glide.ts';

function flung() {
  const glide = new Glide();
  for (let now = 16; now <= 160; now += 16) glide.track(16, 0, now);
  return glide;
}

function coast(glide, frameMs) {
  let travelled = 0;
  const camera = { pan: (dx) => Boolean((travelled += dx)) };
  for (let now = 160 + frameMs; glide.isCoasting; now += frameMs) glide.advance(camera, now);
  return travelled;
}

test.each([8, 16, 33])('a flung board coasts as far with a frame every %i ms', (frameMs) => {
  const glide = flung();
  glide.release(160);
  expect(coast(glide, frameMs)).toBeCloseTo(240, -1);
});

test('a finger that rests before it lifts leaves the board still', () => {
  const glide = flung();
  glide.release(300);
  expect(glide.isCoasting).toBe(false);
});

test("the board's edge ends the glide", () => {
  const glide = flung();
  glide.release(160);
  glide.advance({ pan: () => false }, 176);
  expect(glide.isCoasting).toBe(false);
});
