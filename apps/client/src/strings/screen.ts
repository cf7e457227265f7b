import { msg } from '@lit/localize';
import { fill } from '../language/fill.ts';
import { translated } from '../language/translated.ts';

export const screenText = translated(() => ({
  title: msg('Big screen'),
  scan: { play: msg('Scan to play'), watch: msg('Scan to watch') },
  orType: (address: string) => fill(msg('or type this code at {address}'), { address }),
  joinAt: (address: string) => fill(msg('Join at {address} with the code'), { address }),
  playerCount: (count: number) =>
    count === 0
      ? msg('Waiting for players')
      : fill(msg('{count, plural, one {# player} other {# players}}'), { count }),
  more: (count: number) => fill(msg('and {count} more'), { count }),
  boardOf: (name: string) => fill(msg('{name}’s board'), { name }),
  onTurn: msg('on turn'),
  winsRound: (name: string, round: number) =>
    fill(msg('{name} wins round {round}'), { name, round }),
  manyOut: (count: number) => fill(msg('{count} are out'), { count }),
  outIn: (round: number) => fill(msg('Round {round}'), { round }),
  nextIn: (round: string, seconds: number) =>
    fill(msg('Next in {seconds} s: {round}'), { seconds, round }),
  tooFew: msg('Waiting for players to come back.'),
  behind: (seconds: number) => fill(msg('Delayed by {seconds} s'), { seconds }),
  delayed: (seconds: number) => ({
    title: fill(msg('The picture starts in {seconds} s'), { seconds }),
    text: msg('This screen runs behind the game, so that players gain nothing from it.'),
  }),
  badDelay: (most: number) => ({
    title: msg('This delay can’t be used'),
    text: fill(msg('Give whole seconds from 0 to {most} in the address, as in ?delay=30.'), {
      most,
    }),
  }),

  setUp: {
    text: msg(
      'For a projector or a stream: the code to join, live standings and the podium. It takes no seat.',
    ),
    transparent: {
      label: msg('Transparent'),
      detail: msg('Standings in a column, to lay over a stream.'),
    },
    delay: msg('Delay'),
    delayOf: (seconds: number) =>
      seconds === 0
        ? msg('None', { id: 'no-delay', desc: 'No delay' })
        : fill(msg('{seconds} s'), { seconds }),
    code: {
      label: msg('Show the room’s code'),
      detail: msg('Whoever sees the screen can then join.'),
    },
    racing: msg(
      'While you race, a screen in this browser shows no boards. Sit out, or use another device.',
    ),
    open: msg('Open the big screen'),
    copy: msg('Copy its link'),
  },
}));
