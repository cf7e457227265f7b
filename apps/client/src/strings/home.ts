import { counted } from './game.ts';

export const home = {
  headline: ['Minesweeper,', 'together.'],
  pitch: 'Send a link, then clear a board as a team or race for it. No sign-up, and no guessing.',
  newGame: 'New game',
  play: 'Play',
  solo: 'Solo',
  sceneNames: ['Ada', 'Bo', 'Cleo'],
  newHere: 'Never played?',
  learn: 'Learn it in a minute',
  retention: (days: number) =>
    `Rooms are private unless their host lists them. A room that nobody visits is kept for ${counted(days, 'day')}.`,
  daily: {
    title: 'Daily board',
    text: 'The same board for everyone, once a day. It never needs a guess.',
    play: 'Play today’s board',
    share: 'Share',
    again: 'Open its room',
    streak: (days: number) => `${days}-day streak`,
    cleared: (time: string) =>
      `You cleared today’s board in ${time}. A new one comes at midnight UTC.`,
    missed: 'Today’s board got away. A new one comes at midnight UTC.',
  },
  join: {
    title: 'Join a friend',
    text: 'Type the code that they read out, or paste their link.',
    label: 'Room code',
    example: 'K7M2Q X9D4F',
    action: 'Join',
    malformed: 'A room code has ten letters and digits. Check it, and try again.',
    unknown: 'No room has this code. Check it, or ask for the link.',
    elsewhere: 'That link leads to another server. Open it in the address bar.',
  },
  open: {
    title: 'Quick play',
    text: 'Meet whoever is here, or a bot if nobody comes.',
    quickPlay: (mode: string) => `Quick play: ${mode}`,
    rooms: 'Open rooms',
    seats: (players: number) => `${players} playing`,
    waiting: 'Waiting to start',
  },
};
