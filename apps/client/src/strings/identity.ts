import { isolated } from './game.ts';

export const identityText = {
  known: (name: string) =>
    `You play as ${isolated(name)}. There is no account: this browser is you.`,
  unknown: 'There is no account: this browser is you.',
  unsaved:
    'This browser blocks storage, so it forgets you when this tab closes. Keep your private link to come back.',
  failed: {
    title: 'Your games couldn’t be loaded',
    text: 'Your name and records are kept on the server, so this doesn’t mean that they are gone.',
  },
  carry: {
    title: 'Play on another device',
    text: 'Your private link makes any browser you, with your name, seats and records. Show it to nobody else.',
    copy: 'Copy private link',
    showQr: 'Show as QR code',
    qr: 'QR code of your private link',
    hidden: 'Streamer mode hides this code, since it would let your viewers be you.',
  },
  erase: {
    title: 'Delete yourself',
    text: 'Removes your name, chat lines, records and Solo games from this server and this device. Replays from rooms keep your moves, without a name.',
    action: 'Delete my data',
    question: {
      title: 'Delete your data?',
      effects: [
        'Your name, chat lines, records, Solo games and daily streak go for good, and you lose your seats and points.',
      ],
      action: 'Delete for good',
    },
    done: 'You are deleted. From here on you are a new player.',
  },
  adopt: {
    title: 'Switch player?',
    become: (name: string) => `This private link makes this browser ${isolated(name)}.`,
    lose: (name: string) =>
      `It is ${isolated(name)} now. Copy that player’s private link first, if you want to come back to them.`,
    copyCurrent: 'Copy my current link',
    action: 'Switch',
    done: 'This browser is now that player.',
    invalid:
      'That private link belongs to nobody on this server. Copy it again from your other device.',
  },
};
