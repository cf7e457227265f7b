import { clamp } from '../camera.ts';
import { ping, revealOrChord, toggleMark } from './intents.ts';
import type { Command, InputContext, KeyInput, Output } from './types.ts';

/** How far Shift takes an arrow, and how far a page key goes. */
const STRIDE = 10;

const MOVES: Partial<Record<string, readonly [number, number]>> = {
  arrowleft: [-1, 0],
  arrowdown: [0, 1],
  arrowup: [0, -1],
  arrowright: [1, 0],
  h: [-1, 0],
  j: [0, 1],
  k: [0, -1],
  l: [1, 0],
  home: [-Infinity, 0],
  end: [Infinity, 0],
  pageup: [0, -STRIDE],
  pagedown: [0, STRIDE],
};

const COMMANDS: Partial<Record<string, Command>> = {
  n: 'readNeighbours',
  s: 'readScore',
  e: 'goToEdge',
  g: 'goToPing',
  t: 'hint',
  '+': 'zoomIn',
  '=': 'zoomIn',
  '-': 'zoomOut',
  '0': 'overview',
  '?': 'listKeys',
};

/** Null for a key that isn't the board's. */
export function keyOutputs(input: KeyInput, context: InputContext): Output[] | null {
  const key = input.key.toLowerCase();
  const move = MOVES[key];
  if (move) {
    const { grid } = context;
    const times = input.shift ? STRIDE : 1;
    const x = clamp(grid.columnOf(input.cell) + move[0] * times, 0, grid.columns - 1);
    const y = clamp(grid.rowOf(input.cell) + move[1] * times, 0, grid.rows - 1);
    return [{ type: 'focus', cell: grid.cellAt(x, y) }];
  }
  const command = COMMANDS[key];
  if (command) return command === 'hint' && input.repeat ? [] : [{ type: command }];

  // A key that is held down plays once.
  if (key === 'f2') return input.repeat ? [] : [{ type: 'next' }];
  const intents = intentsOf(key, input, context);
  if (!intents || input.repeat) return intents && [];
  // The first press only shows the focus, rather than play a cell that nothing points out.
  return input.isCellMarked ? intents : [{ type: 'focus', cell: input.cell }];
}

function intentsOf(key: string, { cell }: KeyInput, context: InputContext): Output[] | null {
  switch (key) {
    case ' ':
    case 'enter':
      return context.tool === 'ping' ? ping(context, cell) : revealOrChord(context, cell);
    case 'f':
      return toggleMark(context, cell, 'flag');
    case 'q':
      return toggleMark(context, cell, 'question');
    case 'p':
      return ping(context, cell);
    default:
      return null;
  }
}
