// Why a player can't be in a room.
import { msg } from '@lit/localize';
import type { Bye, ByeCode } from '@sappers/protocol';
import { explained } from '../language/from-server.ts';
import { translated } from '../language/translated.ts';
import { outdated, type ExitMessage } from './refusals.ts';
import { site } from './site.ts';

const leftTitle = (): string => msg('You left the room');

export const left = translated(() => ({
  open: { title: leftTitle(), text: msg('Its link still lets you back in.'), retry: msg('Rejoin') },
  locked: {
    title: leftTitle(),
    text: msg('It is locked, so you can come back only once its host unlocks it.'),
  },
  daily: { title: leftTitle(), text: msg('Your result is on the home page, ready to share.') },
  challenge: {
    title: leftTitle(),
    text: msg('The challenge’s link leads back to your try, and to its table.'),
  },
}));

const exitMessages: Record<ByeCode, ExitMessage> = translated(() => ({
  'bad-handshake': outdated,
  'wrong-protocol': outdated,
  'unknown-room': {
    title: msg('There is no room here'),
    text: msg(
      'The link may be mistyped, or the host may have replaced it. Ask for a new one, or start your own game.',
    ),
  },
  'damaged-room': {
    title: msg('This room can’t be opened'),
    text: msg('The server can’t read what it saved. Tell whoever runs it, and start a new game.'),
  },
  'daily-private': {
    title: msg('This is somebody’s own try'),
    text: msg(
      'A daily board or a challenge is played alone, and nobody can watch. The daily board is on the home page. For a challenge, ask for its link.',
    ),
  },
  replaced: {
    title: msg('This room is open somewhere else'),
    text: msg('Another copy of this page has taken its place.'),
    retry: msg('Play here'),
  },
  'room-locked': {
    title: msg('This room is locked'),
    text: msg('Ask the host to unlock it, then try again.'),
    retry: site.retry,
  },
  'room-full': {
    title: msg('This room is full'),
    text: msg('Ask the host to make room, or for the watch link.'),
    retry: site.retry,
  },
  removed: {
    title: msg('The host removed you'),
    text: msg('Only they can let you back in. You can still start a game of your own.'),
  },
  left: left.open,
  'room-closed': {
    title: msg('This room has closed'),
    text: msg('Start a new game to go on playing.'),
  },
  'too-many-connections': {
    title: msg('Too many connections'),
    text: msg('Close a few tabs on this network, then try again.'),
    retry: site.retry,
  },
  'server-full': { title: msg('No space left'), text: site.serverFull, retry: site.retry },
  unavailable: {
    title: msg('The server is busy'),
    text: msg('Nothing is lost. Try again in a moment.'),
    retry: site.retry,
  },
}));

/** These have several causes, and only the server knows the one at hand. */
const EXPLAINED_BYES: readonly ByeCode[] = ['server-full', 'too-many-connections'];

/** A newer server may send a code that this page doesn't know. */
export function exitMessageOf({
  code,
  message,
  cause,
}: Pick<Bye, 'code'> & Partial<Bye>): ExitMessage {
  if (!(code in exitMessages)) return outdated;
  const usual = exitMessages[code];
  return message && EXPLAINED_BYES.includes(code)
    ? { ...usual, text: explained({ code, message, cause }) }
    : usual;
}
