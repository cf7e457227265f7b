/** The form of remembered settings. */
export const preferenceStrings = {
  theme: 'Theme',
  themes: { system: 'System', light: 'Light', dark: 'Dark', classic: 'Classic' },
  switches: {
    sound: 'Sound',
    chordOnClick: 'Left click on a number chords',
    questionMarks: 'Question marks',
    swapButtons: 'Swap the mouse buttons',
  },
  fitCells: 'Fit the board to the screen',
  cellSize: 'Cell size',
  pixels: (size: number) => `${size} px`,
  longPress: 'Long press',
  milliseconds: (time: number) => `${time} ms`,
};
