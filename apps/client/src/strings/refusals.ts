import { msg } from '@lit/localize';
import type { Bye, ByeCode, Command, Explanation, RefusalCode } from '@sappers/protocol';
import { explained } from '../language/from-server.ts';
import { translated } from '../language/translated.ts';
import { site } from './site.ts';

/**
 * Null where the page already shows why, or where the command merely came too late. A code with
 * several causes is left out: only the server knows the cause and its limit.
 */
const refusals: Partial<Record<RefusalCode | 'closed', string | null>> = translated(() => ({
  closed: null,
  frozen: null,
  'not-running': null,
  'no-lives-left': null,
  'wrong-round': null,
  'no-flags-left': msg('No flags left. One of them must be wrong.'),
  'flags-changed': msg('The flags there have just changed, so nothing was opened.'),
  'not-your-turn': msg('It isn’t your turn.'),
  'not-in-this-mode': msg('That isn’t part of this mode.'),
  'no-bomb': msg('You have one bomb, for when you are behind.'),
  'hints-off': msg('Hints are off in this round.'),
  watching: msg('This link is for watching only.'),
  'round-running': msg('Finish or end this round first.'),
  'too-few-players': msg('This mode needs more players. Invite someone, or add a bot.'),
  'too-many-cells': msg('This board is too large for so many racers. Choose a smaller one.'),
  'no-such-seat': msg('That player has left.'),
  muted: msg('The host has muted you.'),
  'turned-off': site.turnedOff,
}));

export interface ExitMessage {
  readonly title: string;
  readonly text: string;
  /** The label of a button that loads the page again, if that can help. */
  readonly retry?: string;
}

export const outdated: ExitMessage = translated(() => ({
  title: msg('This page is out of date'),
  text: msg('The server has a newer version. Reload, and you are back in your seat.'),
  retry: site.reload,
}));

const leftTitle = msg('You left the room');

export const left = translated(() => ({
  open: { title: leftTitle, text: msg('Its link still lets you back in.'), retry: msg('Rejoin') },
  locked: {
    title: leftTitle,
    text: msg('It is locked, so you can come back only once its host unlocks it.'),
  },
  daily: { title: leftTitle, text: msg('Your result is on the home page, ready to share.') },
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
    title: msg('This is somebody’s daily board'),
    text: msg('Everybody plays it alone, and nobody can watch. Your own is on the home page.'),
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

/** What to tell a player whose command was refused, if anything. */
export function refusalText(
  command: Command,
  refusal: Explanation & { code: RefusalCode | 'closed' },
): string | null {
  const { code } = refusal;
  // The round has started by itself just before, which is what the host wanted.
  if (command.type === 'start' && code === 'round-running') return null;
  const known = refusals[code];
  return known === undefined ? explained(refusal) : known;
}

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
