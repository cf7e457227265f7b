import { msg } from '@lit/localize';
import { fill } from '../language/fill.ts';
import { translated } from '../language/translated.ts';

export const home = translated(() => ({
  headline: msg('Minesweeper, *together.*', {
    desc: 'What is between the stars is in colour',
  }).split('*'),
  pitch: msg(
    'Send a link, then clear a board as a team or race for it. No sign-up, and no guessing.',
  ),
  newGame: msg('New game'),
  play: msg('Play'),
  solo: msg('Solo', { desc: 'The name of the game for one player, which also works offline' }),
  sceneNames: [msg('Ada'), msg('Bo'), msg('Cleo')],
  newHere: msg('Never played?'),
  learn: msg('Learn it in a minute'),
  retention: (days: number) =>
    fill(
      msg(
        'Rooms are private unless their host lists them. A room that nobody visits is kept for {days, plural, one {# day} other {# days}}.',
      ),
      { days },
    ),
  daily: {
    title: msg('Daily board'),
    text: msg('The same board for everyone, once a day. It never needs a guess.'),
    play: msg('Play today’s board'),
    share: msg('Share'),
    compare: msg('Compare'),
    past: msg('Past days'),
    streak: (days: number) => fill(msg('{days, plural, other {#-day streak}}'), { days }),
    cleared: (time: string) =>
      fill(msg('You cleared today’s board in {time}. A new one comes at midnight.'), { time }),
    missed: msg('Today’s board got away. A new one comes at midnight.'),
  },
  join: {
    title: msg('Join a friend'),
    text: msg('Type the code that they read out, or paste their link.'),
    label: msg('Room code'),
    example: 'K7M2Q X9D4F',
    action: msg('Join'),
    malformed: msg('A room code has ten letters and digits. Check it, and try again.'),
    unknown: msg('No room has this code. Check it, or ask for the link.'),
    elsewhere: msg('That link leads to another server. Open it in the address bar.'),
  },
  open: {
    title: msg('Quick play'),
    text: msg('A round within seconds: with whoever is here, or else with bots.'),
    quickPlay: (mode: string) => fill(msg('Quick play: {mode}'), { mode }),
    rooms: msg('Open rooms'),
    seats: (players: number) => fill(msg('{players} playing'), { players }),
    waiting: msg('Waiting to start'),
  },
}));
