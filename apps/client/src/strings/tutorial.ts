import { msg } from '@lit/localize';
import { fill } from '../language/fill.ts';
import { translated } from '../language/translated.ts';

/** How this player opens, flags and chords, by their device and their preferences. */
export interface Gestures {
  readonly open: 'tap' | 'left' | 'right';
  readonly chordsOnClick: boolean;
}

const begin = translated(() => ({
  tap: msg('Tap the marked cell: the first is always safe.'),
  left: msg('Click the marked cell: the first is always safe.'),
  right: msg('Right-click the marked cell: the first is always safe.'),
}));
const flag = translated(() => ({
  tap: msg('Press and hold it to plant a flag.'),
  left: msg('Right-click it, or press F on it, to plant a flag.'),
  right: msg('Left-click it, or press F on it, to plant a flag.'),
}));
const chord = translated(() => ({
  tap: msg('Tap the ringed 1.'),
  left: msg('Click the ringed 1.'),
  right: msg('Right-click the ringed 1.'),
  both: msg('Click the ringed 1 with both buttons, with the middle one, or with Shift held.'),
}));

function mouse(swapButtons: boolean, chordOnClick: boolean): string {
  const buttons = swapButtons
    ? msg('The right button opens, and the left one flags.')
    : msg('The left button opens, and the right one flags.');
  const chords = chordOnClick ? msg('Opening a number chords.') : msg('Both together chord.');
  return [buttons, chords, msg('Alt+click points a cell out to the others.')].join(' ');
}

export const tutorial = translated(() => ({
  board: msg('Practice board'),
  step: (step: number, steps: number) => fill(msg('Step {step} of {steps}'), { step, steps }),
  steps: {
    open: {
      title: msg('Open a cell'),
      text: msg('Four mines hide under these cells. You win by opening all the others.'),
      task: ({ open }: Gestures) => begin[open],
    },
    flag: {
      title: msg('A number counts mines'),
      text: msg(
        'It tells how many of the cells around it are mines. The ringed 1 touches just one hidden cell, so D3 is a mine.',
      ),
      task: ({ open }: Gestures) => flag[open],
    },
    deduce: {
      title: msg('Use what you know'),
      text: msg(
        'This 1 already has its mine: your flag. So its other hidden neighbour, D4, is safe.',
      ),
      task: () => msg('Open it.'),
    },
    chord: {
      title: msg('A shortcut'),
      text: msg(
        'When a number has all its flags, it can open the rest of its neighbours at once. That is a chord.',
      ),
      task: ({ open, chordsOnClick }: Gestures) => chord[chordsOnClick ? open : 'both'],
    },
    finish: {
      title: msg('Now clear the rest'),
      text: msg('Look for a number that has all its mines, or just enough hidden cells for them.'),
      task: () => msg('You never need to guess.'),
    },
  },
  done: {
    eyebrow: msg('Well done'),
    title: msg('That’s the whole game'),
    text: msg('Try a small board next, alone or with a friend. If you get stuck, ask for a hint.'),
    play: msg('Play Beginner'),
    again: msg('Once more'),
  },
  oops: msg(
    'That would have been a mine, and cost a life. Here it is free: look at the numbers again.',
  ),
  modes: msg('Four ways to play'),
  controls: msg('Controls'),
  inputs: (swapButtons: boolean, chordOnClick: boolean) => [
    {
      name: msg('Mouse'),
      text: mouse(swapButtons, chordOnClick),
    },
    {
      name: msg('Touch'),
      text: msg(
        'Tap opens or chords. Press and hold flags, or use the dig/flag switch. Drag and pinch to get around.',
      ),
    },
    {
      name: msg('Keyboard'),
      text: msg(
        'Arrows move, Space opens or chords, and F flags. Press ? on the board for all the keys.',
      ),
    },
  ],
}));
