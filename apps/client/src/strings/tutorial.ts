/** How this player opens, flags and chords, by their device and their preferences. */
export interface Gestures {
  readonly open: 'tap' | 'left' | 'right';
  readonly chordsOnClick: boolean;
}

const begin = {
  tap: 'Tap the marked cell: the first is always safe.',
  left: 'Click the marked cell: the first is always safe.',
  right: 'Right-click the marked cell: the first is always safe.',
};
const flag = {
  tap: 'Press and hold it to plant a flag.',
  left: 'Right-click it, or press F on it, to plant a flag.',
  right: 'Left-click it, or press F on it, to plant a flag.',
};
const chord = {
  tap: 'Tap the ringed 1.',
  left: 'Click the ringed 1.',
  right: 'Right-click the ringed 1.',
  both: 'Click the ringed 1 with both buttons, with the middle one, or with Shift held.',
};

function mouse(swapButtons: boolean, chordOnClick: boolean): string {
  const buttons = swapButtons
    ? 'The right button opens, and the left one flags.'
    : 'The left button opens, and the right one flags.';
  const chords = chordOnClick ? 'Opening a number chords.' : 'Both together chord.';
  return `${buttons} ${chords} Alt+click points a cell out to the others.`;
}

export const tutorial = {
  board: 'Practice board',
  step: (step: number, steps: number) => `Step ${step} of ${steps}`,
  steps: {
    open: {
      title: 'Open a cell',
      text: 'Four mines hide under these tiles. You win by opening all the others.',
      task: ({ open }: Gestures) => begin[open],
    },
    flag: {
      title: 'A number counts mines',
      text: 'It tells how many of the cells around it are mines. The ringed 1 touches just one hidden cell, so D3 is a mine.',
      task: ({ open }: Gestures) => flag[open],
    },
    deduce: {
      title: 'Use what you know',
      text: 'This 1 already has its mine: your flag. So its other hidden neighbour, D4, is safe.',
      task: () => 'Open it.',
    },
    chord: {
      title: 'A shortcut',
      text: 'When a number has all its flags, it can open the rest of its neighbours at once. That is a chord.',
      task: ({ open, chordsOnClick }: Gestures) => chord[chordsOnClick ? open : 'both'],
    },
    finish: {
      title: 'Now clear the rest',
      text: 'Look for a number that has all its mines, or just enough hidden cells for them.',
      task: () => 'You never need to guess.',
    },
  },
  done: {
    eyebrow: 'Well done',
    title: 'That’s the whole game',
    text: 'Try a small board next, alone or with a friend. If you get stuck, ask for a hint.',
    play: 'Play Beginner',
    again: 'Once more',
  },
  oops: 'That would have been a mine, and cost a life. Here it is free: look at the numbers again.',
  modes: 'Four ways to play',
  controls: 'Controls',
  inputs: (swapButtons: boolean, chordOnClick: boolean) => [
    {
      name: 'Mouse',
      text: mouse(swapButtons, chordOnClick),
    },
    {
      name: 'Touch',
      text: 'Tap opens or chords. Press and hold flags, or use the dig/flag switch. Drag and pinch to get around.',
    },
    {
      name: 'Keyboard',
      text: 'Arrows move, Space opens or chords, and F flags. Press ? on the board for all the keys.',
    },
  ],
};
