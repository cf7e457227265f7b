import { counted, figure, isolated } from './game.ts';

export const screenText = {
  title: 'Big screen',
  scan: { play: 'Scan to play', watch: 'Scan to watch' },
  orType: (address: string) => `or type this code at ${address}`,
  joinAt: (address: string) => `Join at ${address} with the code`,
  players: 'Players',
  playerCount: (count: number) => (count === 0 ? 'Waiting for players' : counted(count, 'player')),
  more: (count: number) => `and ${figure(count)} more`,
  boardOf: (name: string) => `${isolated(name)}’s board`,
  onTurn: 'on turn',
  winsRound: (name: string, round: number) => `${isolated(name)} wins round ${round}`,
  manyOut: (count: number) => `${figure(count)} are out`,
  outIn: (round: number) => `Round ${round}`,
  nextIn: (round: string, seconds: number) => `Next in ${seconds} s: ${round}`,
  tooFew: 'Waiting for players to come back.',
  behind: (seconds: number) => `Delayed by ${seconds} s`,
  delayed: (seconds: number) => ({
    title: `The picture starts in ${seconds} s`,
    text: 'This screen runs behind the game, so that players gain nothing from it.',
  }),
  badDelay: (most: number) => ({
    title: 'This delay can’t be used',
    text: `Give whole seconds from 0 to ${most} in the address, as in ?delay=30.`,
  }),

  setUp: {
    text: 'For a projector or a stream: the code to join, live standings and the podium. It takes no seat.',
    transparent: {
      label: 'Transparent',
      detail: 'Standings in a column, to lay over a stream.',
    },
    delay: 'Delay',
    delayOf: (seconds: number) => (seconds === 0 ? 'None' : `${seconds} s`),
    code: {
      label: 'Show the room’s code',
      detail: 'Whoever sees the screen can then join.',
    },
    racing:
      'While you race, a screen in this browser shows no boards. Sit out, or use another device.',
    open: 'Open the big screen',
    copy: 'Copy its link',
  },
};
