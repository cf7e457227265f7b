import { msg } from '@lit/localize';
import { fill } from '../language/fill.ts';
import { translated } from '../language/translated.ts';
import { subject } from './game.ts';

/** A room's players and chat. */
export const peopleText = translated(() => ({
  players: msg('Players'),
  chat: msg('Chat'),
  feed: msg('Feed'),
  result: msg('Result'),
  rounds: msg('Rounds', { id: 'rounds-tab', desc: 'The tab that lists past rounds' }),
  you: msg('You'),
  host: msg('Host'),
  bot: msg('Bot'),
  away: msg('Away'),
  ready: msg('Ready'),
  out: msg('Out'),
  muted: msg('Muted'),
  points: (points: number) =>
    fill(msg('{points, plural, one {# point} other {# points}} in this room'), { points }),
  watchers: (count: number) => fill(msg('{count} watching'), { count }),
  rename: msg('Change your name'),
  manage: (name: string) => fill(msg('Manage {name}'), { name }),
  message: msg('Message'),
  placeholder: msg('Message, or a cell: C7'),
  send: msg('Send'),
  mutedNote: msg('The host has muted you.'),
  manyHits: (names: string[]) =>
    fill(msg('{people, plural, other {{names} hit mines}}'), subject(names)),
}));
