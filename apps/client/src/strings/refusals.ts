import { msg } from '@lit/localize';
import type { Command, Explanation, RefusalCode } from '@sappers/protocol';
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
