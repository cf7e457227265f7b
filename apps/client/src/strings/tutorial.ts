const byTouch = matchMedia('(pointer: coarse)').matches;
const click = byTouch ? 'Tap' : 'Click';
const flag = byTouch ? 'Press and hold it' : 'Right-click it, or press F on it';

export const tutorial = {
  board: 'Practice board',
  step: (step: number, steps: number) => `Step ${step} of ${steps}`,
  steps: {
    open: {
      title: 'Open a cell',
      text: `Four mines hide under these tiles. You win by opening all the others. ${click} the marked cell: the first is always safe.`,
    },
    flag: {
      title: 'A number counts mines',
      text: `It tells how many of the cells around it are mines. The ringed 1 touches just one hidden cell, so D3 is a mine. ${flag} to plant a flag.`,
    },
    deduce: {
      title: 'Use what you know',
      text: 'This 1 already has its mine: your flag. So its other hidden neighbour, D4, is safe. Open it.',
    },
    chord: {
      title: 'A shortcut',
      text: `When a number has all its flags, it can open the rest of its neighbours at once. That is a chord. ${click} the ringed 1.`,
    },
    finish: {
      title: 'Now clear the rest',
      text: 'Look for a number that has all its mines, or just enough hidden cells for them. You never need to guess.',
    },
  },
  done: {
    eyebrow: 'Well done',
    title: 'That’s the whole game',
    text: 'Start one, and send its link to a friend. If you get stuck, ask for a hint.',
    again: 'Once more',
  },
  oops: 'That would have been a mine, and cost a life. Here it is free: look at the numbers again.',
  modes: 'Four ways to play',
  controls: 'Controls',
  inputs: [
    {
      name: 'Mouse',
      text: 'Left button opens or chords. Right button flags. Alt+click points a cell out to the others.',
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
