import type { Refusal, RefusalCode } from '@sappers/protocol';

/** Why a command is refused: a code, with a message of its own where the usual one won't do. */
export type Reason = RefusalCode | Omit<Refusal, 'n'>;

const MESSAGES: Record<RefusalCode, string> = {
  'not-running': 'The round is not running.',
  'not-playing': 'You are not playing in this round.',
  frozen: 'You are frozen after hitting a mine.',
  'no-flags-left': 'All the flags are in use.',
  'flags-changed': 'The flags around that cell changed before your chord arrived.',
  'not-your-turn': 'It is not your turn.',
  'not-in-this-mode': 'This mode has no such move.',
  'no-bomb': 'You can use your bomb once, and only while you are behind.',
  'hints-off': 'Hints are off in this round.',
  'no-lives-left': 'The last life has gone. Carry on, or end the round.',
  invalid: 'The command is not valid.',
  'too-large': 'The command is too large.',
  'wrong-round': 'That was meant for another round.',
  watching: 'Watchers can only watch.',
  'not-host': 'Only the host can do that.',
  'round-running': 'The round has to end first.',
  'match-running': 'The match has to end first.',
  'bad-settings': 'Those settings cannot be played.',
  'too-few-players': 'This mode needs more players.',
  'too-many-cells': 'That many copies of this board are too large for one room.',
  'room-full': 'This room is full.',
  'server-full': 'The server has no room for a board of that size just now.',
  'no-such-seat': 'Nobody has that seat.',
  'not-allowed': 'That cannot be done to that player.',
  muted: 'The host has muted you.',
  'turned-off': 'That is turned off on this server.',
  'slow-down': 'That is more than five changes a second. Wait a moment, and try again.',
};

export function refusalOf(n: number, reason: Reason): Refusal {
  if (typeof reason !== 'string') return { n, ...reason };
  return { n, code: reason, message: MESSAGES[reason] };
}
