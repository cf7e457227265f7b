import { counted } from './game.ts';

export const solo = {
  name: 'Solo',
  title: (board: string) => `Solo · ${board}`,
  you: 'You',
  kind: 'Game',
  classic: { label: 'Classic', detail: 'You may have to guess' },
  noGuess: { label: 'No guessing', detail: 'Logic always clears it' },
  rule: 'One life, and no waiting. It works offline too.',
  start: 'Start',
  pause: 'Pause',
  paused: {
    title: 'Paused',
    text: 'The board is hidden while the clock stands still. A round that was paused sets no best.',
    resume: 'Resume',
  },
  withFriends: 'Play with friends',
  unsaved: 'Not saved',
  unsavedWhy:
    'This browser’s storage is blocked or full, so this game ends when you leave the page.',
  lostSave: 'Your saved game couldn’t be opened, so this is a new one.',
  elsewhere: {
    title: 'Solo is open in another tab',
    text: 'Your game goes on there. Bring it back to play it here.',
    action: 'Play here',
  },
  tooLarge: 'A Solo round is too large for this server, so it won’t show in Your games.',
  refused: (reason: string) => `The server wouldn’t keep a Solo round: ${reason}`,
  waiting: {
    title: 'Waiting on this device',
    text: (rounds: number) =>
      `${counted(rounds, 'Solo round')} will be added to your games once the server can be reached.`,
  },
};
