import { addDays, because, MOST_DAYS_BACK, type DayRequest } from '@sappers/protocol';
import { dayIn, isTimeZone, latestDayFor } from '../challenges/calendar.ts';
import { Refused } from './errors.ts';

/** The day that a request means. Throws if its board can't be played, or its time zone is none. */
export function askedDay(asked: DayRequest, date: number): string {
  const { timeZone } = asked;
  if (timeZone !== undefined && !isTimeZone(timeZone))
    throw new Refused(400, 'invalid', 'timeZone must be a name like America/Los_Angeles.');
  const day = asked.day ?? dayIn(timeZone, date);
  const latest = latestDayFor(asked, date);
  if (day > latest) throw new Refused(403, 'day-not-open', `${day} has not begun yet.`);
  if (day < addDays(latest, -MOST_DAYS_BACK))
    throw new Refused(400, 'invalid', because('day-too-old', { most: MOST_DAYS_BACK }));
  return day;
}
