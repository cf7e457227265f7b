import { msg } from '@lit/localize';
import type { Help } from '@sappers/protocol';
import { fill } from '../language/fill.ts';
import { allOf, dateFormat } from '../language/formats.ts';
import { translated } from '../language/translated.ts';

const helpNames = translated((): Record<Help, string> => ({
  hint: msg('hints', { id: 'hints-as-help', desc: 'Listed after “With help:”' }),
  life: msg('a spare life', { desc: 'Listed after “With help:”' }),
  pause: msg('a pause', { desc: 'Listed after “With help:”' }),
  known: msg('a known board', { desc: 'Listed after “With help:”' }),
}));

const week = dateFormat({ dateStyle: 'medium', timeZone: 'UTC' });

export const progress = translated(() => ({
  title: msg('Progress'),
  game: msg('Board and kind of game'),
  alone: msg('alone'),
  withOthers: msg('with others'),
  hard: msg('Hard'),
  played: msg('Played', { desc: 'Over a number of rounds' }),
  won: msg('Won', { id: 'rounds-won', desc: 'Over a number of rounds' }),
  abandoned: msg('Abandoned', { id: 'rounds-abandoned', desc: 'Over a number of rounds' }),
  helped: msg('Won with help', { desc: 'Over a number of rounds' }),
  streak: msg('Streak', { desc: 'Wins in a row' }),
  longestStreak: msg('Longest streak'),
  best: msg('Best time'),
  average: msg('Average time'),
  speed: msg('Average 3BV/s'),
  rule: msg(
    'Times are from boards that you cleared with no hint, spare life, pause or known board.',
  ),
  timeByWeek: msg('Average time by week'),
  speedByWeek: msg('3BV/s by week'),
  week,
  point: (start: number, value: string, clears: number) =>
    fill(msg('Week of {date}: {value}, from {clears, plural, one {# board} other {# boards}}.'), {
      date: week(start),
      value,
      clears,
    }),
  helpedBy: (help: readonly Help[]) =>
    fill(msg('With help: {kinds}'), { kinds: allOf(help.map((kind) => helpNames[kind])) }),
  newer: msg('Newer rounds'),
  older: msg('Older rounds'),
  export: msg('Export CSV'),
}));
