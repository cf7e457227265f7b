import { chord, cycleMark, ping, reveal, revealOrChord } from './intents.ts';
import { IDLE } from './types.ts';
import type { InputContext, InputState, MouseInput, Output, Step } from './types.ts';

const LEFT = 1;
const RIGHT = 2;
const MIDDLE = 4;
const BOTH = LEFT | RIGHT;
/** A mouse that strays further than this, in CSS pixels, is dragging. */
const CLICK_SLOP = 4;

type Dragging = Extract<InputState, { name: 'mouseDrag' }>;
type Held = Extract<InputState, { name: 'mouse' }>;

export function stepMouse(state: InputState, input: MouseInput, context: InputContext): Step {
  const mouse = { ...input, buttons: input.buttons & (BOTH | MIDDLE) };
  if (mouse.type === 'mouseDown') return press(mouse, context);
  if (state.name === 'mouse') return change(state, mouse, context);
  return state.name === 'mouseDrag' ? drag(state, mouse, context) : { state, outputs: [] };
}

function drag(dragging: Dragging, mouse: MouseInput, context: InputContext): Step {
  const { at } = mouse;
  const from = dragging.early?.at ?? at;
  const early = Math.hypot(at.x - from.x, at.y - from.y) <= CLICK_SLOP ? dragging.early : null;
  // A press that came a moment before the countdown or a freeze ended is still a click.
  if (early && !context.disabled) {
    const pressed = press(early, context);
    const { state, outputs } = stepMouse(pressed.state, mouse, context);
    return { state, outputs: [...pressed.outputs, ...outputs] };
  }
  return {
    state: mouse.buttons === 0 ? IDLE : { name: 'mouseDrag', at, early },
    outputs: [{ type: 'pan', dx: at.x - dragging.at.x, dy: at.y - dragging.at.y }],
  };
}

function press(mouse: MouseInput, context: InputContext): Step {
  const { buttons, cell, modifier } = mouse;
  const isLeft = buttons === LEFT;
  if (isLeft && (modifier === 'alt' || context.tool === 'ping')) {
    return hold(mouse, 'nothing', ping(context, cell));
  }
  if (context.disabled)
    return { state: { name: 'mouseDrag', at: mouse.at, early: mouse }, outputs: [] };
  if (isChord(buttons) || (isLeft && modifier === 'shift')) return hold(mouse, 'chord');

  // Ctrl+click is a Mac's right click: it must never dig.
  const digs = buttons === (context.swapButtons ? RIGHT : LEFT) && modifier !== 'ctrl';
  if (digs) return hold(mouse, 'reveal');
  return hold(mouse, 'nothing', buttons === 0 ? [] : cycleMark(context, cell));
}

function change(held: Held, mouse: MouseInput, context: InputContext): Step {
  const released = held.buttons & ~mouse.buttons;
  const added = mouse.buttons & ~held.buttons;
  if (released) return hold(mouse, 'nothing', release(held, mouse, context));
  return hold(mouse, added && isChord(mouse.buttons) ? 'chord' : held.release);
}

function release(held: Held, { cell }: MouseInput, context: InputContext): Output[] {
  switch (held.release) {
    case 'reveal':
      return context.chordOnClick ? revealOrChord(context, cell) : reveal(context, cell);
    case 'chord':
      return chord(context, cell);
    case 'nothing':
      return [];
  }
}

function hold(mouse: MouseInput, release: Held['release'], outputs: Output[] = []): Step {
  const { buttons, cell } = mouse;
  return { state: buttons === 0 ? IDLE : { name: 'mouse', release, buttons, cell }, outputs };
}

const isChord = (buttons: number): boolean => buttons === BOTH || (buttons & MIDDLE) !== 0;
