import type { Help } from '@sappers/protocol';
import { counted } from './game.ts';

const HELP: Record<Help, string> = {
  hint: 'hints',
  life: 'a spare life',
  pause: 'a pause',
  known: 'a known board',
};

const week = (start: number): string =>
  new Date(start).toLocaleDateString(undefined, { dateStyle: 'medium', timeZone: 'UTC' });

export const progress = {
  title: 'Progress',
  game: 'Board and kind of game',
  alone: 'alone',
  withOthers: 'with others',
  hard: 'Hard',
  played: 'Played',
  won: 'Won',
  abandoned: 'Abandoned',
  helped: 'Won with help',
  streak: 'Streak',
  longestStreak: 'Longest streak',
  best: 'Best time',
  average: 'Average time',
  speed: 'Average 3BV/s',
  rule: 'Times are from boards that you cleared with no hint, spare life, pause or known board.',
  timeByWeek: 'Average time by week',
  speedByWeek: '3BV/s by week',
  week,
  point: (start: number, value: string, clears: number) =>
    `Week of ${week(start)}: ${value}, from ${counted(clears, 'board')}.`,
  helpedBy: (help: readonly Help[]) =>
    `With help: ${new Intl.ListFormat('en-GB').format(help.map((kind) => HELP[kind]))}`,
  newer: 'Newer rounds',
  older: 'Older rounds',
  export: 'Export CSV',
};
