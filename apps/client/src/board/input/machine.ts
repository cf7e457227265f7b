import { isOpen, isRevealable, neighbours, type Cell } from '@sappers/model';
import { clamp } from '../camera.ts';
import { tap } from './intents.ts';
import { keyOutputs } from './keys.ts';
import { stepMouse } from './mouse.ts';
import { stepTouch } from './touch.ts';
import { IDLE } from './types.ts';
import type { Input, InputContext, InputState, Step } from './types.ts';

/** A trackpad's pinch comes in small steps and a wheel's notch in one large one, so it is capped. */
const LARGEST_WHEEL_STEP = 20;
const WHEEL_ZOOM_RATE = 0.01;

/** All of the board's controls, as one pure function. Null if the input is not the board's. */
export function step(state: InputState, input: Input, context: InputContext): Step | null {
  switch (input.type) {
    case 'mouseDown':
    case 'mouse':
      return stepMouse(state, input, context);
    case 'touchDown':
    case 'touchMove':
    case 'touchUp':
    case 'hold':
      return stepTouch(state, input, context);
    case 'key': {
      const outputs = keyOutputs(input, context);
      return outputs && { state, outputs };
    }
    case 'wheel': {
      if (!input.ctrl) return { state, outputs: [{ type: 'pan', dx: -input.dx, dy: -input.dy }] };
      const turn = clamp(input.dy, -LARGEST_WHEEL_STEP, LARGEST_WHEEL_STEP);
      const factor = Math.exp(-turn * WHEEL_ZOOM_RATE);
      return { state, outputs: [{ type: 'zoom', factor, at: input.at }] };
    }
    case 'activate':
      return { state, outputs: tap(context, input.cell) };
    case 'lost':
      return { state: IDLE, outputs: [] };
  }
}

/** The cells that look pushed in. */
export function pressedCells(state: InputState, context: InputContext): Cell[] {
  if (state.name !== 'mouse' && state.name !== 'touch') return [];
  const { cell } = state;
  const release = state.name === 'mouse' ? state.release : 'tap';
  if (cell === null || release === 'nothing' || context.disabled || context.tool === 'ping') {
    return [];
  }
  const face = context.faceOf(cell);
  const chordsNumbers = release === 'tap' || context.chordOnClick;
  const isChord = release === 'chord' || (chordsNumbers && isOpen(face) && face > 0);
  const around = isChord && context.allowMarks ? neighbours(context.grid.board, cell) : [];
  return [cell, ...around].filter((other) => isRevealable(context.faceOf(other)));
}
