import { chord, cycleMark, ping, reveal, revealOrChord } from './intents.ts';
import { IDLE } from './vocabulary.ts';
import type { InputContext, InputState, MouseInput, Output, Step } from './vocabulary.ts';

const LEFT = 1;
const RIGHT = 2;
const MIDDLE = 4;
const BOTH = LEFT | RIGHT;

type Held = Extract<InputState, { name: 'mouse' }>;

export function stepMouse(state: InputState, input: MouseInput, context: InputContext): Step {
  const mouse = { ...input, buttons: input.buttons & (BOTH | MIDDLE) };
  if (mouse.type === 'mouseDown') return press(mouse, context);
  if (state.name === 'mouse') return change(state, mouse, context);
  if (state.name !== 'mouseDrag') return { state, outputs: [] };

  const { at } = mouse;
  return {
    state: mouse.buttons === 0 ? IDLE : { name: 'mouseDrag', at },
    outputs: [{ type: 'pan', dx: at.x - state.at.x, dy: at.y - state.at.y }],
  };
}

function press(mouse: MouseInput, context: InputContext): Step {
  const { buttons, cell, modifier } = mouse;
  const isLeft = buttons === LEFT;
  if (isLeft && (modifier === 'alt' || context.tool === 'ping')) {
    return hold(mouse, 'nothing', ping(context, cell));
  }
  if (context.disabled) return { state: { name: 'mouseDrag', at: mouse.at }, outputs: [] };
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
