import type { Point } from '../camera.ts';
import { longPress, reveal, tap } from './intents.ts';
import { IDLE } from './types.ts';
import type { Finger, InputContext, InputState, Output, Step, TouchInput } from './types.ts';

/** A finger that strays further than this, in CSS pixels, is dragging. */
const TAP_SLOP = 10;
/** A cell smaller than this is too small to tap, so a tap zooms in to `ZOOMED_CELL`. */
const SMALLEST_TAPPED_CELL = 14;
const ZOOMED_CELL = 40;

export function stepTouch(state: InputState, input: TouchInput, context: InputContext): Step {
  const unchanged = { state, outputs: [] };
  const fingers = fingersOf(state);
  const isTooSmall = context.cellSize < SMALLEST_TAPPED_CELL;

  if (input.type === 'hold') {
    if (state.name !== 'touch' || state.willDig || isTooSmall) return unchanged;
    // It was meant as a flag, so don't reveal if the board is enabled before the finger lifts.
    if (context.disabled && context.allowMarks && context.tool !== 'ping') {
      return { state: { ...state, cell: null }, outputs: [] };
    }
    const intents = longPress(context, state.cell);
    // Where a long press means nothing, as on a number, it is still a slow tap.
    if (intents.length === 0) return unchanged;
    // The finger may only be resting before a pan, and unlike a flag, a dig can't be taken back.
    if (context.tool === 'flag') {
      return { state: { ...state, willDig: true }, outputs: [{ type: 'vibrate' }] };
    }
    return { state: { ...state, cell: null }, outputs: [...intents, { type: 'vibrate' }] };
  }

  const finger = { id: input.id, at: input.at };
  const others = fingers.filter(({ id }) => id !== finger.id);
  if (input.type === 'touchDown') {
    if (others.length > 0) return drag([...others, finger]);
    return { state: { name: 'touch', finger, cell: input.cell }, outputs: [] };
  }

  const before = fingers.find(({ id }) => id === finger.id);
  if (!before) return unchanged;
  const isTap = state.name === 'touch' && distance(before.at, finger.at) <= TAP_SLOP;
  if (input.type === 'touchMove') {
    if (isTap) return unchanged;
    return drag([...others, finger], movement(before.at, finger.at, others[0]?.at));
  }
  if (others.length > 0) return drag(others);
  if (!isTap) return { state: IDLE, outputs: [{ type: 'glide' }] };
  if (state.willDig) return { state: IDLE, outputs: reveal(context, state.cell) };
  const zoom: Output = { type: 'zoom', factor: ZOOMED_CELL / context.cellSize, at: finger.at };
  return { state: IDLE, outputs: isTooSmall ? [zoom] : tap(context, state.cell) };
}

function fingersOf(state: InputState): readonly Finger[] {
  if (state.name === 'touch') return [state.finger];
  return state.name === 'touchDrag' ? state.fingers : [];
}

function drag(fingers: Finger[], outputs: Output[] = []): Step {
  return { state: { name: 'touchDrag', fingers }, outputs };
}

/** One finger pans. With a second one resting at `other`, the board follows both. */
function movement(from: Point, to: Point, other?: Point): Output[] {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  if (!other) return [{ type: 'pan', dx, dy }];
  const factor = Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1);
  const between = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
  return [
    { type: 'pan', dx: dx / 2, dy: dy / 2 },
    { type: 'zoom', factor, at: between },
  ];
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
