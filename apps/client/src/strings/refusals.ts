import type { Bye, ByeCode, Command, RefusalCode } from '@sappers/protocol';
import { site } from './site.ts';

/**
 * Null where the page already shows why, or where the command merely came too late. A code with
 * several causes is left out: only the server's message names the cause and its limit.
 */
const refusals: Partial<Record<RefusalCode | 'closed', string | null>> = {
  closed: null,
  frozen: null,
  'not-running': null,
  'no-lives-left': null,
  'wrong-round': null,
  'no-flags-left': 'No flags left. One of them must be wrong.',
  'flags-changed': 'The flags there have just changed, so nothing was opened.',
  'not-your-turn': 'It isn’t your turn.',
  'not-in-this-mode': 'That isn’t part of this mode.',
  'no-bomb': 'You have one bomb, for when you are behind.',
  'hints-off': 'Hints are off in this round.',
  watching: 'This link is for watching only.',
  'round-running': 'Finish or end this round first.',
  'too-few-players': 'This mode needs more players. Invite someone, or add a bot.',
  'too-many-cells': 'This board is too large for so many racers. Choose a smaller one.',
  'no-such-seat': 'That player has left.',
  muted: 'The host has muted you.',
  'turned-off': site.turnedOff,
};

export interface ExitMessage {
  readonly title: string;
  readonly text: string;
  /** The label of a button that loads the page again, if that can help. */
  readonly retry?: string;
}

export const outdated: ExitMessage = {
  title: 'This page is out of date',
  text: 'The server has a newer version. Reload, and you are back in your seat.',
  retry: site.reload,
};

const leftTitle = 'You left the room';

export const left = {
  open: { title: leftTitle, text: 'Its link still lets you back in.', retry: 'Rejoin' },
  locked: {
    title: leftTitle,
    text: 'It is locked, so you can come back only once its host unlocks it.',
  },
  daily: { title: leftTitle, text: 'Your result is on the home page, ready to share.' },
};

const exitMessages: Record<ByeCode, ExitMessage> = {
  'bad-handshake': outdated,
  'wrong-protocol': outdated,
  'unknown-room': {
    title: 'There is no room here',
    text: 'The link may be mistyped, or the host may have replaced it. Ask for a new one, or start your own game.',
  },
  'damaged-room': {
    title: 'This room can’t be opened',
    text: 'The server can’t read what it saved. Tell whoever runs it, and start a new game.',
  },
  'daily-private': {
    title: 'This is somebody’s daily board',
    text: 'Everybody plays it alone, and nobody can watch. Your own is on the home page.',
  },
  replaced: {
    title: 'This room is open somewhere else',
    text: 'Another copy of this page has taken its place.',
    retry: 'Play here',
  },
  'room-locked': {
    title: 'This room is locked',
    text: 'Ask the host to unlock it, then try again.',
    retry: site.retry,
  },
  'room-full': {
    title: 'This room is full',
    text: 'Ask the host to make room, or for the watch link.',
    retry: site.retry,
  },
  removed: {
    title: 'The host removed you',
    text: 'Only they can let you back in. You can still start a game of your own.',
  },
  left: left.open,
  'room-closed': { title: 'This room has closed', text: 'Start a new game to go on playing.' },
  'too-many-connections': {
    title: 'Too many connections',
    text: 'Close a few tabs on this network, then try again.',
    retry: site.retry,
  },
  'server-full': { title: 'No space left', text: site.serverFull, retry: site.retry },
  unavailable: {
    title: 'The server is busy',
    text: 'Nothing is lost. Try again in a moment.',
    retry: site.retry,
  },
};

/** These have several causes, and only the server's message names the one at hand. */
const EXPLAINED_BYES: readonly ByeCode[] = ['server-full', 'too-many-connections'];

/** What to tell a player whose command was refused, if anything. */
export function refusalText(
  command: Command,
  { code, message }: { code: RefusalCode | 'closed'; message: string },
): string | null {
  // The round has started by itself just before, which is what the host wanted.
  if (command.type === 'start' && code === 'round-running') return null;
  const known = refusals[code];
  return known === undefined ? message : known;
}

/** A newer server may send a code that this page doesn't know. */
export function exitMessageOf({ code, message }: Pick<Bye, 'code'> & Partial<Bye>): ExitMessage {
  if (!(code in exitMessages)) return outdated;
  const usual = exitMessages[code];
  return message && EXPLAINED_BYES.includes(code) ? { ...usual, text: message } : usual;
}
