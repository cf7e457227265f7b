import { msg } from '@lit/localize';
import type { Standing } from '@sappers/model';
import { fill } from '../language/fill.ts';
import { dateFormat, figure } from '../language/formats.ts';
import { translated } from '../language/translated.ts';

export const records = translated(() => ({
  none: '–',
  figures: {
    time: msg('Time'),
    bbbv: '3BV',
    speed: msg('3BV/s'),
    efficiency: msg('Efficiency'),
    clicks: msg('Clicks'),
    hits: msg('Mines hit'),
    solved: (solved: number, all: number) =>
      solved === all ? figure(all) : `${figure(solved)}/${figure(all)}`,
    kinds: ({ reveals, chords, marks, hints }: Standing) =>
      [
        fill(msg('{reveals, plural, one {# reveal} other {# reveals}}'), { reveals }),
        fill(msg('{chords, plural, one {# chord} other {# chords}}'), { chords }),
        fill(msg('{marks, plural, one {# flag click} other {# flag clicks}}'), { marks }),
        ...(hints > 0
          ? [fill(msg('{hints, plural, one {# hint} other {# hints}}'), { hints })]
          : []),
      ].join(' · '),
    whatIs: msg('What is 3BV?'),
    meaning: msg(
      '3BV is the fewest clicks that clear a board without flags. 3BV/s is how much of it a player solved each second, and efficiency how much with each click.',
    ),
  },
  chart: {
    title: msg('Progress over time'),
    line: (name: string, share: string, time: string) =>
      fill(msg('{name} reached {share} at {time}.'), { name, share, time }),
  },
  page: {
    title: msg('Your record'),
    rounds: msg('Rounds'),
    wins: msg('Wins'),
    winRate: msg('Win rate'),
    empty: msg('Finish a round, and it will show here with its replay.'),
    play: msg('Play a round'),
    bests: msg('Best times'),
    bestsRule: msg(
      'From rounds played alone on a new board, with no mine hit, hint, pause or bot.',
    ),
    board: msg('Board'),
    noGuess: msg('No guessing'),
    guessing: msg('Guessing'),
    recent: msg('Your rounds'),
    won: msg('Won'),
    onDevice: msg('played on the device', { desc: 'Of a Solo round: the server did not time it' }),
    draw: msg('Draw'),
    daily: msg('Daily'),
    challenge: msg('Challenge'),
    known: msg('Known board'),
    company: (players: number) =>
      players === 1
        ? msg('alone')
        : fill(msg('{players, plural, one {# player} other {# players}}'), { players }),
    when: dateFormat({ dateStyle: 'medium', timeStyle: 'short' }),
  },
}));
