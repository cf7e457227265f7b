import { cellAt } from '@sappers/model';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Camera } from './camera.ts';
import { framingOf } from './framing.ts';

const EXPERT = { width: 30, height: 16 };
const HUGE = { width: 1000, height: 1000 };

function cameraOn(grid, width, height, cellSize = 'mouse', pixelRatio = 1) {
  const camera = new Camera();
  camera.show(grid);
  camera.reframe({ frame: { x: 20, y: 10, width, height }, cellSize, isTurned: false }, pixelRatio);
  return camera;
}

const middleOf = ({ frame }) => ({ x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 });

test('a board that fits is centred, and stays put', () => {
  const camera = cameraOn({ width: 9, height: 9 }, 1000, 600);
  expect(camera).toMatchObject({ size: 48, x: 20 + 284, y: 10 + 84, showsAll: true });
  expect(camera.pan(50, 50)).toBe(false);
});

/** A camera for a finger, in a box of this size on a screen of the same shape. */
function phoneOn(board, width, height, camera = new Camera()) {
  if (camera.grid.board.width !== board.width) camera.show(board);
  const wishes = { cellSize: 'finger', mayTurn: height > width, wantsRulers: true };
  const framing = framingOf(board, { width, height }, wishes);
  camera.reframe(framing, 1);
  return Object.assign(camera, { hasRulers: framing.hasRulers });
}

test.each([
  [360, 400, { size: 21, hasRulers: true }],
  [360, 315, { size: 19, hasRulers: false }],
  [320, 400, { size: 19, hasRulers: false }],
])('16 columns show whole in %i by %i px, with rulers if there is room', (width, height, seen) => {
  const camera = phoneOn({ width: 16, height: 16 }, width, height);
  expect(camera).toMatchObject({ ...seen, showsAll: true });
});

test.each([
  ['upright', 360, 450, { size: 21, grid: { isTurned: true }, span: { left: 0, right: 16 } }],
  ['of 320 px', 320, 400, { size: 19, grid: { isTurned: true }, span: { left: 0, right: 16 } }],
  ['on its side', 420, 360, { size: 21, grid: { isTurned: false }, span: { top: 0, bottom: 16 } }],
])('on a phone %s, Expert pans one way only', (_, width, height, seen) => {
  expect(phoneOn(EXPERT, width, height)).toMatchObject(seen);
});

test('a wide board that fits across is not turned', () => {
  expect(phoneOn(EXPERT, 768, 900).grid.isTurned).toBe(false);
  expect(phoneOn({ width: 16, height: 9 }, 360, 450).grid.isTurned).toBe(false);
});

test('a turned board keeps its place, and each cell is where it is drawn', () => {
  const wide = { width: 300, height: 100 };
  const cell = cellAt(wide, 250, 20);
  const camera = phoneOn(wide, 740, 360);
  camera.centreOn(camera.grid.middleOf(cell));
  phoneOn(wide, 360, 600, camera);
  expect(camera.grid.isTurned).toBe(true);
  expect(camera.cellAt(middleOf(camera))).toBe(cell);
  const { x, y } = camera.cornerOf(cell);
  expect(camera.cellAt({ x: x + 1, y: y + camera.size + 1 })).toBe(cellAt(wide, 251, 20));
});

test('a place is found again by another camera, within the limits of its zoom', () => {
  const camera = cameraOn(HUGE, 1000, 600);
  camera.place = { zoom: 50, middle: { x: 700.5, y: 20.5 } };
  const other = cameraOn(HUGE, 500, 400);
  other.place = camera.place;
  expect([other.size, other.cellAt(middleOf(other))]).toEqual([50, cellAt(HUGE, 700, 20)]);
  other.place = { zoom: -3, middle: { x: 1e9, y: -1e9 } };
  expect([other.size, other.span.right, other.span.top]).toEqual([5, 1000, 0]);
});

test('a chosen cell size is used whether or not the board then fits', () => {
  expect(cameraOn(EXPERT, 300, 300, 24).size).toBe(24);
  expect(cameraOn(EXPERT, 3000, 3000, 24).size).toBe(24);
});

test.each([1, 1.25, 1.5, 2.625, 3])('a cell is whole device pixels at a ratio of %d', (ratio) => {
  const camera = cameraOn(EXPERT, 1003, 707, 'mouse', ratio);
  camera.zoom(1.137);
  expect(camera.size * ratio).toBeCloseTo(Math.round(camera.size * ratio), 9);
});

test('there is no cell beside the board, or under the rulers', () => {
  expect(cameraOn({ width: 9, height: 9 }, 1000, 600).cellAt({ x: 303, y: 300 })).toBeNull();
  expect(cameraOn(HUGE, 1000, 600).cellAt({ x: 19, y: 300 })).toBeNull();
});

test('zooming keeps the cell under the pointer, and small steps add up', () => {
  const camera = cameraOn(HUGE, 1000, 600);
  const pointer = { x: 201, y: 153 };
  const cell = camera.cellAt(pointer);
  for (let step = 0; step < 70; step++) camera.zoom(1.01, pointer);
  expect(camera.size).toBe(56);
  expect(camera.cellAt(pointer)).toBe(cell);
});

test('zooming out stops before a frame would hold too many cells', () => {
  const camera = cameraOn(HUGE, 3840, 2160);
  camera.zoom(0.001);
  const { left, top, right, bottom } = camera.span;
  expect((right - left) * (bottom - top)).toBeLessThan(14_000);
});

test('turning the phone keeps the same cell in the middle', () => {
  const camera = cameraOn(HUGE, 370, 600, 'finger');
  camera.centreOn({ x: 700.5, y: 20.5 });
  const frame = { x: 20, y: 10, width: 740, height: 300 };
  camera.reframe({ frame, cellSize: 'finger', isTurned: false }, 1);
  expect(camera.cellAt(middleOf(camera))).toBe(cellAt(HUGE, 700, 20));
});

test('a board that was hidden comes back at the same place', () => {
  const camera = cameraOn(HUGE, 0, 0);
  camera.centreOn({ x: 700.5, y: 20.5 });
  for (const side of [500, 0, 500]) {
    const frame = { x: 20, y: 10, width: side, height: side };
    camera.reframe({ frame, cellSize: 'mouse', isTurned: false }, 1);
  }
  expect(camera.cellAt(middleOf(camera))).toBe(cellAt(HUGE, 700, 20));
});

test('a watcher on a phone sees all of Expert', () => {
  expect(cameraOn(EXPERT, 296, 200, 'watched').showsAll).toBe(true);
});

test('the overview shows the whole board, and then goes back', () => {
  const camera = cameraOn(EXPERT, 370, 600, 'finger');
  camera.toggleOverview();
  expect(camera.span).toEqual({ left: 0, top: 0, right: 30, bottom: 16 });
  camera.toggleOverview();
  expect(camera.size).toBe(37);
});

test.each([
  ['pans', EXPERT],
  ['fits', { width: 9, height: 9 }],
])('one press fits a zoomed board that usually %s, and the next goes back', (_, board) => {
  const camera = cameraOn(board, 370, 600, 'finger');
  camera.zoom(2, { x: 50, y: 200 });
  const { size, x, y } = camera;
  camera.toggleOverview();
  expect(camera.showsAll).toBe(true);
  camera.toggleOverview();
  expect(camera).toMatchObject({ size, x: expect.closeTo(x), y: expect.closeTo(y) });
});

test('any cell of any board can be brought wholly into view, clear of the minimap', () => {
  const side = fc.integer({ min: 2, max: 60 });
  const length = fc.integer({ min: 280, max: 900 });
  const property = fc.property(
    side,
    side,
    length,
    length,
    fc.nat(),
    (width, height, across, down, pick) => {
      const camera = cameraOn({ width, height }, across, down, 'finger', 2);
      const covered = camera.showsAll ? 0 : 88;
      camera.covered = { width: covered, height: covered };
      const cell = pick % 2 === 0 ? width - 1 : pick % (width * height);
      camera.bringIntoView(cell);

      const { x, y } = camera.cornerOf(cell);
      const topRight = { x: x + camera.size - 0.01, y: y + 0.01 };
      expect(camera.cellAt(topRight)).toBe(cell);
      expect(camera.cellAt({ x: x + 0.01, y: y + camera.size - 0.01 })).toBe(cell);
      expect(topRight.x > 20 + across - covered && topRight.y < 10 + covered).toBe(false);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
