// The server's refusals. Only a page that isn't in English loads these: English shows the message.
import { msg } from '@lit/localize';
import type { CauseCode, HttpErrorCode, RefusalCode } from '@sappers/protocol';
import { fill, type Values } from '../language/fill.ts';
import { translated } from '../language/translated.ts';

const inMegabytes = ({ bytes }: Values): Values => ({ megabytes: Number(bytes) / 1e6 });

export const causes: Record<CauseCode, (values: Values) => string> = {
  'empty-name': () => msg('The name is empty.'),
  'empty-message': () => msg('The message is empty.'),
  'long-name': (values) =>
    fill(
      msg('A name can have {most, plural, one {# character} other {# characters}} at most.'),
      values,
    ),
  'long-message': (values) =>
    fill(
      msg('A message can have {most, plural, one {# character} other {# characters}} at most.'),
      values,
    ),
  'long-title': (values) =>
    fill(
      msg('A title can have {most, plural, one {# character} other {# characters}} at most.'),
      values,
    ),
  'chat-rate': () => msg('You can send one message a second. Wait a moment.'),
  'owner-only': () =>
    msg('Only the room’s owner can do that. You are standing in while they are away.'),
  'bot-as-owner': () => msg('A bot can’t be given the room.'),
  'most-capacity': (values) =>
    fill(msg('A room can have {most, plural, one {# seat} other {# seats}} at most.'), values),
  'most-bots': (values) =>
    fill(msg('A room can have {most, plural, one {# bot} other {# bots}} at most.'), values),
  'seats-taken': (values) =>
    fill(
      msg('This room has {most, plural, one {# seat} other {# seats}}, and none is free.'),
      values,
    ),
  'bots-needed': (values) =>
    fill(
      msg('That takes {needed, plural, one {# bot} other {# bots}}, and there is room for {most}.'),
      values,
    ),
  'no-such-team': (values) => fill(msg('There is no team {team}.'), values),
  'last-in-team': () => msg('A team’s last player stays until the match ends.'),
  'most-moves': (values) =>
    fill(msg('The limit on moves in a round on this board is {most}.'), values),
  'unsuited-mode': () => msg('That mode doesn’t suit the match that is under way.'),
  'request-rate': (values) =>
    fill(
      msg('Your network can make {most, plural, one {# request} other {# requests}} a minute.'),
      values,
    ),
  'room-rate': (values) =>
    fill(
      msg('Your network can make {most, plural, one {# room} other {# rooms}} a minute.'),
      values,
    ),
  'cell-rate': (values) =>
    fill(
      msg(
        'Too many very large boards: your network gets {most, plural, one {# new cell} other {# new cells}} a second. Wait a little.',
      ),
      values,
    ),
  'replay-rate': () => msg('Too many very large replays. Wait a little.'),
  'standings-rate': () => msg('Too many large standings. Wait a little.'),
  'export-rate': () => msg('Too many large exports. Wait a little.'),
  'upload-rate': () => msg('Too many large uploads. Wait a little.'),
  'network-connections': (values) =>
    fill(
      msg(
        'Your network can have {most, plural, one {# connection} other {# connections}} to this server at once.',
      ),
      values,
    ),
  'network-rooms': (values) =>
    fill(
      msg(
        'Your network can have {most, plural, one {# room} other {# rooms}} open at once. Leave a room, and wait half a minute.',
      ),
      values,
    ),
  'network-cells': (values) =>
    fill(
      msg(
        'Your network can have {most, plural, one {# cell} other {# cells}} open at once. Leave a room, and wait half a minute.',
      ),
      values,
    ),
  'network-storage': (values) =>
    fill(msg('Your network can store {megabytes} MB a day. Wait a little.'), inMegabytes(values)),
  'scarce-storage': (values) =>
    fill(
      msg(
        'Your network can store {megabytes} MB a day while the server’s disk is nearly full. Wait a little.',
      ),
      inMegabytes(values),
    ),
  'server-rooms': (values) =>
    fill(
      msg(
        'The server is full: it holds {most, plural, one {# room} other {# rooms}} at once. Try again later.',
      ),
      values,
    ),
  'server-cells': (values) =>
    fill(
      msg(
        'The server is full: it holds {most, plural, one {# cell} other {# cells}} at once. Try again later.',
      ),
      values,
    ),
  'server-disk': (values) =>
    fill(
      msg('The server’s disk has less than {megabytes} MB free, so it makes no new rooms.'),
      inMegabytes(values),
    ),
  'no-uploads': () => msg('The server’s disk is too full to take uploads.'),
  'command-failed': (values) =>
    fill(
      msg(
        'The server failed {times, plural, one {# time} other {# times}} to do that, and has given up.',
      ),
      values,
    ),
  'try-first': () =>
    msg('This board is a challenge. Its replays open once you have had your own try.'),
  'day-too-old': (values) =>
    fill(
      msg('A daily board can be played for {most, plural, one {# day} other {# days}}.'),
      values,
    ),
};

/** For a refusal that comes without a cause, and that `refusals.ts` or `errors.ts` leaves open. */
export const codes: Partial<Record<RefusalCode | HttpErrorCode, string>> = translated(() => ({
  'not-playing': msg('You aren’t playing in this round.'),
  'not-host': msg('Only the host can do that.'),
  'match-running': msg('The match has to end first.'),
  'room-full': msg('This room is full.'),
  'not-allowed': msg('That can’t be done to that player.'),
  'slow-down': msg('That was too fast. Wait a moment, and try again.'),
  'server-full': msg('The server has no room for a board of that size just now.'),
  'unknown-room': msg('There is no room at this link.'),
  'unknown-replay': msg('There is no replay at this link.'),
  'unknown-challenge': msg('There is no challenge at this link.'),
  'daily-not-over': msg('A daily board is shown once its day has ended in every time zone.'),
  'day-not-open': msg('That day hasn’t begun yet.'),
  'already-tried': msg('You have had your one try at this board.'),
  'not-your-round': msg('Only a player of a round can make it a challenge.'),
  'wrong-origin': msg('The server doesn’t accept this page’s address. Tell whoever runs it.'),
}));
