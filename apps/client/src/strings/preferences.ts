import { msg } from '@lit/localize';
import { fill } from '../language/fill.ts';
import { translated } from '../language/translated.ts';

/** The form of remembered settings. */
export const preferenceStrings = translated(() => ({
  theme: msg('Theme'),
  themes: {
    system: msg('System'),
    light: msg('Light'),
    dark: msg('Dark'),
    classic: msg('Classic'),
  },
  switches: {
    sound: { label: msg('Sound'), detail: msg('Quiet clicks, pings and explosions.') },
    chordOnClick: {
      label: msg('Chord on left click'),
      detail: msg('On a number with its flags, opens the rest.'),
    },
    flagOnNumber: {
      label: msg('Flag from a number'),
      detail: msg('On a number whose hidden neighbours must all be mines, flags them.'),
    },
    questionMarks: {
      label: msg('Question marks'),
      detail: msg('A second right click turns a flag into one.'),
    },
    swapButtons: {
      label: msg('Swap the mouse buttons'),
      detail: msg('Left flags, and right opens.'),
    },
  },
  fitCells: {
    label: msg('Fit the board to the screen'),
    detail: msg('Turn off to choose a size.'),
  },
  cellSize: msg('Cell size'),
  pixels: (size: number) => fill(msg('{size} px'), { size }),
  longPress: msg('Long press'),
  milliseconds: (time: number) => fill(msg('{time} ms'), { time }),
}));
