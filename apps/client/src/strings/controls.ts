import { msg } from '@lit/localize';
import { translated } from '../language/translated.ts';

type Rows = readonly (readonly [input: string, does: string])[];

/** The list of keys and controls. Keys are split at spaces, and each is drawn as a key cap. */
export const controlStrings = translated(() => ({
  title: msg('Keys and controls'),
  keyboard: msg('Keyboard'),
  keys: [
    ['← ↓ ↑ →', msg('Move; ten cells with Shift')],
    ['H J K L', msg('The same, as in vi')],
    [
      msg('Space Enter', { desc: 'Two keys, one word each, with a space between' }),
      msg('Open, or chord on a number'),
    ],
    ['F', msg('Flag', { id: 'flag-action', desc: 'A verb: to plant a flag' })],
    ['Q', msg('Question mark')],
    ['P', msg('Ping the cell for the others')],
    ['G', msg('Go to the last ping')],
    ['E', msg('Nearest unfinished edge')],
    ['T', msg('Hint')],
    ['N', msg('Read out the neighbours')],
    ['S', msg('Read out the score')],
    ['+ − 0', msg('Zoom in, zoom out, fit')],
    ['F2', msg('Next round')],
    ['?', msg('This list')],
  ] satisfies Rows,
  mouse: msg('Mouse'),
  left: msg('Left', { desc: 'The mouse button' }),
  right: msg('Right', { desc: 'The mouse button' }),
  reveal: msg('Open, or chord on a number'),
  flag: msg('Flag', { id: 'flag-action', desc: 'A verb: to plant a flag' }),
  clicks: [
    [msg('Both, middle, Shift+left'), msg('Chord')],
    [msg('Alt+left'), msg('Ping')],
    [msg('Wheel'), msg('Pan; zoom with Ctrl')],
  ] satisfies Rows,
  touch: msg('Touch'),
  gestures: [
    [msg('Tap'), msg('Open, or chord on a number')],
    [msg('Long press'), msg('Flag', { id: 'flag-action', desc: 'A verb: to plant a flag' })],
    [msg('Dig / Flag switch'), msg('Swaps tap and long press')],
    [msg('Drag, pinch'), msg('Pan, zoom')],
    [msg('Tap a ping or a name'), msg('Go there')],
  ] satisfies Rows,
  chord: msg('A chord opens all the other neighbours of a number that has its flags.'),
}));
