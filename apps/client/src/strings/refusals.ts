import type { ByeCode, RefusalCode } from '@sappers/protocol';
import { site } from './site.ts';

/** Null where the page already shows why, or where the command merely came too late. */
const refusals: Record<RefusalCode | 'closed', string | null> = {
  closed: null,
  frozen: null,
  'not-running': null,
  'wrong-round': null,
  'not-playing': 'You aren’t playing in this round.',
  'no-flags-left': 'No flags left. One of them must be wrong.',
  'flags-changed': 'The flags there have just changed, so nothing was opened.',
  'not-your-turn': 'It isn’t your turn.',
  'not-in-this-mode': 'That isn’t part of this mode.',
  'no-bomb': 'You have one bomb, for when you are behind.',
  'hints-off': 'Hints are off in this round.',
  invalid: 'That can’t be used. Check it, and try again.',
  'too-large': 'That is too long. Shorten it, and try again.',
  watching: 'This link is for watching only.',
  'not-host': 'Only the host can do that.',
  'round-running': 'Finish or end this round first.',
  'bad-settings': 'Those settings can’t be played. Choose others.',
  'too-few-players': 'This mode needs more players. Invite someone, or add a bot.',
  'too-many-cells': 'This board is too large for so many racers. Choose a smaller one.',
  'room-full': 'The room is full.',
  'server-full': site.serverFull,
  'no-such-seat': 'That player has left.',
  'not-allowed': 'That isn’t allowed here.',
  muted: 'The host has muted you.',
  'turned-off': site.turnedOff,
  'slow-down': 'Not so fast. Try again in a moment.',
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
  removed: { title: 'The host removed you', text: 'You can still start a game of your own.' },
  left: { title: 'You left the room', text: 'Its link still lets you back in.', retry: 'Rejoin' },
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

/** A newer server may send codes that this page doesn't know. For those, its message is shown. */
export function refusalText(code: RefusalCode | 'closed', message: string): string | null {
  return code in refusals ? refusals[code] : message;
}

export function exitMessageOf(code: ByeCode): ExitMessage {
  return code in exitMessages ? exitMessages[code] : outdated;
}
