// Whose day it is. A day's name, like `2027-01-31`, sorts as its date does.
import { addDays, DAY_MS, dayOf, startOfDay } from '@sappers/protocol';
import type { DayRequest } from '@sappers/protocol';
import { LRUCache } from 'lru-cache';
import type { ClearedDay } from '../store/queries/dailies.ts';

const HOUR_MS = 60 * 60 * 1000;
// How far the first and the last time zones are from UTC.
const EARLIEST_MS = 14 * HOUR_MS;
const LATEST_MS = 12 * HOUR_MS;
/** Every time zone's midnight falls on a quarter of an hour. */
const ZONE_STEP_MS = HOUR_MS / 4;

const formats = new LRUCache<string, Intl.DateTimeFormat>({
  max: 500,
  // Sweden writes a date as a day's name is written.
  memoMethod: (timeZone) => new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short' }),
});

export function isTimeZone(name: string): boolean {
  try {
    formats.memo(name);
    return true;
  } catch {
    return false;
  }
}

export const dayIn = (timeZone: string | undefined, date: number): string =>
  formats.memo(timeZone ?? 'UTC').format(date);

export const hasEndedEverywhere = (day: string, date: number): boolean =>
  day < dayOf(date - LATEST_MS);

/** The last day that has begun for a player. Whoever names a day but no zone may be anywhere. */
export function latestDayFor({ day, timeZone }: DayRequest, date: number): string {
  return day && !timeZone ? dayOf(date + EARLIEST_MS) : dayIn(timeZone, date);
}

/** The date at which this day ends for a player. */
export function endOfDay(day: string, asked: DayRequest): number {
  const midnight = startOfDay(day) + DAY_MS;
  if (asked.day && !asked.timeZone) return midnight + LATEST_MS;
  let date = midnight - EARLIEST_MS;
  while (dayIn(asked.timeZone, date) <= day) date += ZONE_STEP_MS;
  return date;
}

/**
 * Days in a row with the board cleared, up to today; or to yesterday, since today isn't over; or
 * to a later day, for somebody who has since flown west. `days` has the newest day first.
 */
export function streakOf(days: readonly ClearedDay[], today: string, timeZone?: string): number {
  const cleared = new Set(days.map(({ day }) => day));
  const spared = sparedDayOf(days, timeZone);
  const [latest = ''] = cleared;
  let day = latest > spared ? latest : spared;
  if (day < addDays(today, -1)) return 0;
  let streak = 0;
  for (; cleared.has(day) || day === spared; day = addDays(day, -1))
    streak += Number(cleared.has(day));
  return streak;
}

/**
 * The first release went by UTC, so a morning in Sydney had the day before's board. Moving to the
 * player's own calendar then skips one board, and that must not break their streak.
 */
function sparedDayOf(days: readonly ClearedDay[], timeZone?: string): string {
  const lastAt = days.find(({ firstReleaseAt }) => firstReleaseAt)?.firstReleaseAt;
  return lastAt ? dayIn(timeZone, lastAt) : '';
}
