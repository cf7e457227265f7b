import { msg } from '@lit/localize';
import { fill } from '../language/fill.ts';
import { translated } from '../language/translated.ts';

export const solo = translated(() => ({
  title: (board: string) => fill(msg('Solo · {board}'), { board }),
  you: msg('You'),
  kind: msg('Game', { id: 'solo-kind', desc: 'Over the choice of Guessing or No guessing' }),
  guessing: { label: msg('Guessing'), detail: msg('You may have to guess') },
  noGuess: { label: msg('No guessing'), detail: msg('Logic always clears it') },
  rule: msg('One life, and no waiting.'),
  start: msg('Start'),
  pause: msg('Pause'),
  paused: {
    title: msg('Paused'),
    text: msg(
      'The board is hidden while the clock stands still. A round that was paused sets no best.',
    ),
    resume: msg('Resume'),
  },
  withFriends: msg('Play with friends'),
  unsaved: msg('Not saved'),
  unsavedWhy: msg(
    'This browser’s storage is blocked or full, so this game ends when you leave the page.',
  ),
  lostSave: msg('Your saved game couldn’t be opened, so this is a new one.'),
  elsewhere: {
    title: msg('Solo is open in another tab'),
    text: msg('Your game goes on there. Bring it back to play it here.'),
    action: msg('Play here'),
  },
  tooLarge: msg('A Solo round is too large for this server, so it won’t show in Your games.'),
  refused: (reason: string) =>
    fill(msg('The server wouldn’t keep a Solo round: {reason}'), { reason }),
  waiting: {
    title: msg('Waiting on this device'),
    text: (rounds: number) =>
      fill(
        msg(
          '{rounds, plural, one {# Solo round} other {# Solo rounds}} will be added to your games once the server can be reached.',
        ),
        { rounds },
      ),
  },
}));
