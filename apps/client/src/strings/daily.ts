import { msg } from '@lit/localize';
import { startOfDay } from '@sappers/protocol';
import { fill } from '../language/fill.ts';
import { dateFormat } from '../language/formats.ts';
import { translated } from '../language/translated.ts';

// A day's name is in no time zone, so it is read and written in UTC.
const fullDate = dateFormat({ dateStyle: 'full', timeZone: 'UTC' });
const weekday = dateFormat({ weekday: 'short', timeZone: 'UTC' });
const dayOfMonth = dateFormat({ day: 'numeric', timeZone: 'UTC' });

export const dailyText = translated(() => ({
  title: msg('Daily board'),
  date: (day: string) => fullDate(startOfDay(day)),
  streak: (days: number) => fill(msg('{days, plural, other {#-day streak}}'), { days }),
  notOpen: {
    title: msg('This day’s board isn’t open'),
    text: msg('A board opens at midnight by your own clock, and stays open for a year.'),
  },
  toToday: msg('Today’s board'),
  play: msg('Play today’s board'),
  playPast: msg('Play this board'),
  rules: msg(
    'The same board for everyone, and one try. It never needs a guess. Afterwards you see where your time lies.',
  ),
  rulesPast: msg(
    'This day is over. You still get one try at its board, but it counts for no streak.',
  ),
  tries: (count: number) =>
    fill(msg('{count, plural, one {# try} other {# tries}} on this day'), { count }),
  late: msg('You played it after its day, so it gets no place and counts for no streak.'),
  place: (place: number, of: number) =>
    fill(
      msg(
        'You are {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of the {of} who cleared it.',
      ),
      { place, of },
    ),
  onlyOne: msg('Nobody else has cleared it yet.'),
  replay: msg('Watch your replay'),
  replayWaits: msg('Your replay opens once this day has ended all over the world.'),
  share: msg('Share your result'),

  summary: {
    help: msg('It gives nothing of the board away.'),
    heading: (day: string) => fill(msg('Sappers daily {day}'), { day }),
    cleared: (time: string) => fill(msg('🚩 Cleared in {time}'), { time }),
    missed: (share: string) => fill(msg('💥 Got {share} of the way'), { share }),
    flawless: msg('no mines hit'),
    streak: (days: number) => fill(msg('🔥 {days, plural, other {#-day streak}}'), { days }),
    paused: msg('paused'),
    late: msg('after its day'),
  },

  times: {
    title: msg('Everybody’s times'),
    none: msg('Nobody has cleared this board on its day.'),
    counts: (cleared: number, tries: number) =>
      fill(msg('Tries: {tries}. Cleared with no pause: {cleared}.'), { cleared, tries }),
    median: (time: string) => fill(msg('The middle time is {time}.'), { time }),
    bar: (from: string, count: number) =>
      fill(msg('From {from}: {count, plural, one {# try} other {# tries}}'), { from, count }),
    ownBar: (from: string, count: number) =>
      fill(msg('From {from}, where your time lies: {count, plural, one {# try} other {# tries}}'), {
        from,
        count,
      }),
    you: msg('You'),
    andUp: (time: string) => fill(msg('{time}+'), { time }),
  },

  week: {
    title: msg('Past days'),
    earlier: msg('Earlier week'),
    later: msg('Later week'),
    weekday: (day: string) => weekday(startOfDay(day)),
    number: (day: string) => dayOfMonth(startOfDay(day)),
    states: {
      open: (date: string) => fill(msg('{date}: not played'), { date }),
      cleared: (date: string) => fill(msg('{date}: cleared'), { date }),
      late: (date: string) => fill(msg('{date}: cleared after its day'), { date }),
      missed: (date: string) => fill(msg('{date}: not cleared'), { date }),
    },
  },
}));
