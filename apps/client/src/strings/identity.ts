import { msg } from '@lit/localize';
import { fill } from '../language/fill.ts';
import { translated } from '../language/translated.ts';

export const identityText = translated(() => ({
  known: (name: string) =>
    fill(msg('You play as {name}. There is no account: this browser is you.'), { name }),
  unknown: msg('There is no account: this browser is you.'),
  unsaved: msg(
    'This browser blocks storage, so it forgets you when this tab closes. Keep your private link to come back.',
  ),
  failed: {
    title: msg('Your games couldn’t be loaded'),
    text: msg(
      'Your name and records are kept on the server, so this doesn’t mean that they are gone.',
    ),
  },
  carry: {
    title: msg('Play on another device'),
    text: msg(
      'Your private link makes any browser you, with your name, seats and records. Show it to nobody else.',
    ),
    copy: msg('Copy private link'),
    showQr: msg('Show as QR code'),
    qr: msg('QR code of your private link'),
    hidden: msg('Streamer mode hides this code, since it would let your viewers be you.'),
  },
  erase: {
    title: msg('Your data'),
    text: msg(
      'Removes your name, chat lines, records and Solo games from this server and this device. Replays from rooms keep your moves, without a name.',
    ),
    action: msg('Delete my data'),
    question: {
      title: msg('Delete your data?'),
      effects: [
        msg(
          'Your name, chat lines, records, Solo games and daily streak go for good, and you lose your seats and points.',
        ),
      ],
      action: msg('Delete for good'),
    },
    done: msg('Your data is deleted. From here on you are a new player.'),
  },
  adopt: {
    title: msg('Switch player?'),
    become: (name: string) => fill(msg('This private link makes this browser {name}.'), { name }),
    lose: (name: string) =>
      fill(
        msg(
          'It is {name} now. Copy that player’s private link first, if you want to come back to them.',
        ),
        { name },
      ),
    copyCurrent: msg('Copy my current link'),
    action: msg('Switch'),
    done: msg('This browser is now that player.'),
    invalid: msg(
      'That private link belongs to nobody on this server. Copy it again from your other device.',
    ),
  },
}));
