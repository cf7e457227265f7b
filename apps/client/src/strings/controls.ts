type Rows = readonly (readonly [input: string, does: string])[];

/** The list of keys and controls. Keys are split at spaces, and each is drawn as a key cap. */
export const controlStrings = {
  title: 'Keys and controls',
  keyboard: 'Keyboard',
  keys: [
    ['← ↓ ↑ →', 'Move; ten cells with Shift'],
    ['H J K L', 'The same, as in vi'],
    ['Space Enter', 'Reveal, or chord on a number'],
    ['F', 'Flag'],
    ['Q', 'Question mark'],
    ['P', 'Ping the cell for the others'],
    ['G', 'Go to the last ping'],
    ['E', 'Nearest unfinished edge'],
    ['T', 'Hint'],
    ['N', 'Read out the neighbours'],
    ['S', 'Read out the score'],
    ['+ − 0', 'Zoom in, zoom out, fit'],
    ['F2', 'Next round'],
    ['?', 'This list'],
  ] satisfies Rows,
  mouse: 'Mouse',
  clicks: [
    ['Left', 'Reveal, or chord on a number'],
    ['Right', 'Flag'],
    ['Both, middle, Shift+left', 'Chord'],
    ['Alt+left', 'Ping'],
    ['Wheel', 'Pan; zoom with Ctrl'],
  ] satisfies Rows,
  touch: 'Touch',
  gestures: [
    ['Tap', 'Reveal, or chord on a number'],
    ['Long press', 'Flag'],
    ['Dig / Flag switch', 'Swaps tap and long press'],
    ['Drag, pinch', 'Pan, zoom'],
    ['Tap a ping or a name', 'Go there'],
  ] satisfies Rows,
  chord: 'A chord reveals all the other neighbours of a number that has its flags.',
};
