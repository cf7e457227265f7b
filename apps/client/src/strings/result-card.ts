import { msg } from '@lit/localize';
import { fill } from '../language/fill.ts';
import { translated } from '../language/translated.ts';

/** The card under the board at a round's end. */
export const resultText = translated(() => ({
  won: msg('Board cleared!'),
  newBest: msg('A new best!'),
  details: msg('Figures and replay'),
  lost: msg('Out of lives'),
  resigned: msg('Round given up'),
  stopped: msg('Round ended early'),
  void: msg('Void round'),
  noPoints: msg('It counts for nobody.'),
  youWin: msg('You win!'),
  wins: (name: string) => fill(msg('{name} wins'), { name }),
  yours: (detail: string) => fill(msg('You: {detail}'), { detail }),
  draw: msg('A draw'),
  tie: msg('A tie for first'),
  over: msg('Round over'),
  place: (place: number, of: number) =>
    fill(msg('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {of}'), {
      place,
      of,
    }),
  clearedShare: (share: string) => fill(msg('{share} cleared'), { share }),
  again: msg('Play again'),
  nextIn: (seconds: number) => fill(msg('Next round in {seconds} s'), { seconds }),
  rematch: msg('Rematch'),
  review: msg('Review'),
  beatMyTime: msg('Beat my time', { desc: 'A short button that makes a challenge for friends' }),
  compare: msg('Compare'),
  table: msg('See the table'),
}));
