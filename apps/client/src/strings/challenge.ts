import { msg } from '@lit/localize';
import { fill } from '../language/fill.ts';
import { translated } from '../language/translated.ts';

export const challengeText = translated(() => ({
  title: msg('Challenge'),
  missing: {
    title: msg('There is no challenge here'),
    text: msg('The link may be mistyped, or nobody opened it for so long that it was removed.'),
  },
  failed: msg('This page couldn’t be loaded'),
  stale: msg('The server doesn’t answer, so this may be out of date.'),

  invitation: {
    timed: (name: string, time: string) =>
      fill(msg('{name} cleared this board in {time}.'), { name, time }),
    untimed: (name: string) => fill(msg('{name} cleared this board.'), { name }),
    missed: (name: string) => fill(msg('{name} couldn’t clear this board.'), { name }),
    unnamed: msg('One board, and one try each.'),
    beatIt: msg('Can you beat it?'),
    canYou: msg('Can you clear it?'),
    known: msg('They could have known where the mines were.'),
    onDevice: msg('They played on their own device, where the server couldn’t time them.'),
    play: msg('Take your try'),
    oneTry: msg('You get one try. The table and the replays open once it is over.'),
    ghosts: msg('The ghosts of earlier tries race beside you, at the pace at which they played.'),
    coopClock: msg(
      'The clock starts with your first click. Stay until the end: a try that was paused gets no place.',
    ),
    raceClock: msg('The clock starts after a countdown of three, as soon as you press.'),
    tries: (count: number) =>
      fill(msg('{count, plural, one {# try} other {# tries}} so far'), { count }),
    lives: (count: number) => fill(msg('{count, plural, one {# life} other {# lives}}'), { count }),
  },

  verdict: {
    beat: (name: string, gap: string) => fill(msg('You beat {name} by {gap}.'), { name, gap }),
    behind: (name: string, gap: string) => fill(msg('{name} was faster by {gap}.'), { name, gap }),
    level: (name: string) => fill(msg('You and {name} took the same time.'), { name }),
    cleared: (time: string) => fill(msg('You cleared it in {time}.'), { time }),
    missed: (share: string) => fill(msg('You got {share} of the way.'), { share }),
    place: (place: number, of: number) =>
      fill(
        msg('You are {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {of}.'),
        { place, of },
      ),
    alone: msg('Nobody else has tried yet. Send the link, and their times appear here.'),
    onDevice: msg('The server couldn’t time a game on your device, so your time gets no place.'),
    paused: msg('Your clock stood still for a while, so this time gets no place.'),
  },

  table: {
    title: msg('The table'),
    place: msg('Place'),
    player: msg('Player'),
    result: msg('Result'),
    replay: msg('Replay'),
    watch: (name: string) => fill(msg('Watch {name}’s replay'), { name }),
    you: msg('You'),
    paused: msg('Paused'),
    known: msg('Known board'),
    onDevice: msg('Timed on their device'),
    partial: (shown: number, all: number) =>
      fill(msg('These are {shown} of {all} tries.'), { shown, all }),
  },

  share: {
    title: msg('Challenge a friend'),
    help: msg(
      'Whoever opens this link gets one try at the same board, whenever they like. It gives nothing of the board away.',
    ),
    link: msg('Challenge link'),
    send: msg('Share…'),
    name: msg('Your name on the link'),
    renamed: msg('Your name is saved.'),
    table: msg('See the table'),
    making: msg('Making the link…'),
  },

  ghosts: {
    title: msg('You and the ghosts'),
    ghost: msg('Ghost'),
    missing: msg('The ghosts couldn’t be loaded. Your try counts all the same.'),
  },

  own: {
    title: msg('Your challenges'),
    waiting: msg('Nobody else has tried yet'),
    place: (place: number, of: number) =>
      fill(msg('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {of}'), {
        place,
        of,
      }),
    tries: (count: number) => fill(msg('{count, plural, one {# try} other {# tries}}'), { count }),
  },
}));
