// The causes of refusals that a player can meet. Each English message is made here from the values
// that are sent beside it, so a page can say the same in another language.
import type { Cause } from './cause.ts';

type Having<Name extends string> = Readonly<Record<Name, number>>;
type Most = Having<'most'>;

/** `toLocaleString` would load megabytes of locale data. */
const withCommas = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

const sizeInWords = (bytes: number): string =>
  bytes < 1e6 ? `${Math.round(bytes)} bytes` : `${Math.round(bytes / 1e6)} MB`;

const LEAVE_A_ROOM = 'Leave a room, and wait half a minute.';

export const CAUSE_MESSAGES = {
  // In a room
  'empty-name': () => 'The name is empty.',
  'empty-message': () => 'The message is empty.',
  'long-name': ({ most }: Most) => `The name can have ${most} characters at most.`,
  'long-message': ({ most }: Most) => `The message can have ${most} characters at most.`,
  'long-title': ({ most }: Most) => `The title can have ${most} characters at most.`,
  'chat-rate': () => 'You can send one message a second. Wait a moment.',
  'owner-only': () => "Only the room's owner can do that. You are standing in while they are away.",
  'bot-as-owner': () => 'A bot cannot be given the room.',
  'most-capacity': ({ most }: Most) => `The capacity can be ${most} at most.`,
  'most-bots': ({ most }: Most) => `A room can have ${most} bots at most.`,
  'seats-taken': ({ most }: Most) => `This room has seats for ${most}, and all are taken.`,
  'bots-needed': ({ needed, most }: Having<'needed' | 'most'>) =>
    `That takes ${needed} bots, and ${most} would fit.`,
  'no-such-team': ({ team }: Having<'team'>) => `There is no team ${team}.`,
  'last-in-team': () => "A team's last player stays until the match ends.",
  'most-moves': ({ most }: Most) => `A round on this board can have ${most} moves at most.`,
  'unsuited-mode': () => 'That mode does not suit the match that is under way.',

  // The limits of an address
  'request-rate': ({ most }: Most) => `Your network can make ${most} requests a minute.`,
  'room-rate': ({ most }: Most) => `Your network can make ${most} rooms a minute.`,
  'cell-rate': ({ most }: Most) =>
    `Too many very large boards: your network gets ${withCommas(most)} new cells a second. Wait a little.`,
  'replay-rate': () => 'Too many very large replays. Wait a little.',
  'standings-rate': () => 'Too many large standings. Wait a little.',
  'export-rate': () => 'Too many large exports. Wait a little.',
  'upload-rate': () => 'Too many large uploads. Wait a little.',
  'network-connections': ({ most }: Most) =>
    `Your network can have ${most} connections to this server at once.`,
  'network-rooms': ({ most }: Most) =>
    `Your network can have ${withCommas(most)} rooms open at once. ${LEAVE_A_ROOM}`,
  'network-cells': ({ most }: Most) =>
    `Your network can have ${withCommas(most)} cells open at once. ${LEAVE_A_ROOM}`,
  'network-storage': ({ bytes }: Having<'bytes'>) =>
    `Your network can store ${sizeInWords(bytes)} a day. Wait a little.`,
  'scarce-storage': ({ bytes }: Having<'bytes'>) =>
    `Your network can store ${sizeInWords(bytes)} a day while the server's disk is nearly full. Wait a little.`,

  // The limits of the server
  'server-rooms': ({ most }: Most) =>
    `The server is full: it holds ${withCommas(most)} rooms at once. Try again later.`,
  'server-cells': ({ most }: Most) =>
    `The server is full: it holds ${withCommas(most)} cells at once. Try again later.`,
  'server-disk': ({ bytes }: Having<'bytes'>) =>
    `The server's disk has less than ${sizeInWords(bytes)} free, so it makes no new rooms.`,
  'no-uploads': () => "The server's disk is too full to take uploads.",
  'command-failed': ({ times }: Having<'times'>) =>
    `The server failed ${times} times to carry out that command, and has given it up.`,

  // Challenges and daily boards
  'try-first': ({ challenge }: { readonly challenge: string }) =>
    `This board is a challenge. Its replays open after your try, at c/${challenge}`,
  'day-too-old': ({ most }: Most) => `day can be ${most} days back at most.`,
};

export type CauseCode = keyof typeof CAUSE_MESSAGES;
type ValuesOf = { [Code in CauseCode]: Parameters<(typeof CAUSE_MESSAGES)[Code]> };

/** Why something is refused: in English, and for a page to word. */
export interface Explanation {
  readonly message: string;
  readonly cause?: Cause;
}

export function because<Code extends CauseCode>(code: Code, ...given: ValuesOf[Code]): Explanation {
  const messages: { [Each in CauseCode]: (...values: ValuesOf[Each]) => string } = CAUSE_MESSAGES;
  const [values] = given;
  return { message: messages[code](...given), cause: { code, ...(values && { values }) } };
}
