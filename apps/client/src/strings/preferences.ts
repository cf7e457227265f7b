/** The form of remembered settings. */
export const preferenceStrings = {
  theme: 'Theme',
  themes: { system: 'System', light: 'Light', dark: 'Dark', classic: 'Classic' },
  switches: {
    sound: { label: 'Sound', detail: 'Quiet clicks, pings and explosions.' },
    chordOnClick: {
      label: 'Chord on left click',
      detail: 'On a number with its flags, opens the rest.',
    },
    flagOnNumber: {
      label: 'Flag from a number',
      detail: 'On a number whose hidden neighbours must all be mines, flags them.',
    },
    questionMarks: {
      label: 'Question marks',
      detail: 'A second right click turns a flag into one.',
    },
    swapButtons: { label: 'Swap the mouse buttons', detail: 'Left flags, and right reveals.' },
  },
  fitCells: { label: 'Fit the board to the screen', detail: 'Turn off to choose a size.' },
  cellSize: 'Cell size',
  pixels: (size: number) => `${size} px`,
  longPress: 'Long press',
  milliseconds: (time: number) => `${time} ms`,
};
