import type { Standing } from '@sappers/model';
import { counted, figure, ordinal } from './game.ts';

export const records = {
  place: ordinal,
  none: '–',
  figures: {
    time: 'Time',
    bbbv: '3BV',
    speed: '3BV/s',
    efficiency: 'Efficiency',
    clicks: 'Clicks',
    hits: 'Mines hit',
    solved: (solved: number, all: number) =>
      solved === all ? figure(all) : `${figure(solved)}/${figure(all)}`,
    kinds: ({ reveals, chords, marks, hints }: Standing) =>
      [
        counted(reveals, 'reveal'),
        counted(chords, 'chord'),
        counted(marks, 'flag click'),
        ...(hints > 0 ? [counted(hints, 'hint')] : []),
      ].join(' · '),
    whatIs: 'What is 3BV?',
    meaning:
      '3BV is the fewest clicks that clear a board without flags. ' +
      '3BV/s is how much of it a player solved each second, and efficiency how much with each click.',
  },
  chart: {
    title: 'Progress over time',
    line: (name: string, share: string, time: string) => `${name} reached ${share} at ${time}.`,
  },
  page: {
    title: 'Your record',
    rounds: 'Rounds',
    wins: 'Wins',
    winRate: 'Win rate',
    empty: 'Finish a round, and it will show here with its replay.',
    play: 'Play a round',
    bests: 'Best times',
    bestsRule: 'From rounds played alone on a new board, with no mine hit, hint, pause or bot.',
    board: 'Board',
    noGuess: 'No-guess',
    guessing: 'Guessing',
    recent: 'Your rounds',
    won: 'Won',
    onDevice: 'played on the device',
    draw: 'Draw',
    daily: 'Daily',
    challenge: 'Challenge',
    known: 'Known board',
    company: (players: number) => (players === 1 ? 'alone' : counted(players, 'player')),
    when: (time: number) =>
      new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }),
  },
};
