import { expect, test } from 'vitest';
import { endOfDay, streakOf } from './calendar.ts';

/** The first release gave whoever came at these dates the board of UTC's day. */
const underFirstRelease = (...dates) =>
  dates.map((text) => {
    const firstReleaseAt = Date.parse(text);
    return { day: new Date(firstReleaseAt).toISOString().slice(0, 10), firstReleaseAt };
  });
const since = (day) => ({ day, firstReleaseAt: null });

test('mornings in Sydney under the first release carry on, though one board is skipped', () => {
  const zone = 'Australia/Sydney';
  const old = underFirstRelease('2027-01-16T09:00+11:00', '2027-01-15T09:00+11:00');
  expect(streakOf(old, '2027-01-17', zone)).toBe(2);
  expect(streakOf([since('2027-01-17'), ...old], '2027-01-17', zone)).toBe(3);
  expect(streakOf(old, '2027-01-18', zone)).toBe(0);
});

test('evenings in Los Angeles under the first release carry on, though they ran a day ahead', () => {
  const zone = 'America/Los_Angeles';
  const old = underFirstRelease('2027-01-16T18:00-08:00', '2027-01-15T18:00-08:00');
  expect(streakOf(old, '2027-01-16', zone)).toBe(2);
  expect(streakOf([since('2027-01-18'), ...old], '2027-01-18', zone)).toBe(3);
});

test('a streak that was broken under the first release stays broken', () => {
  const old = underFirstRelease('2027-01-17T09:00+11:00', '2027-01-15T09:00+11:00');
  expect(streakOf(old, '2027-01-17', 'Australia/Sydney')).toBe(1);
});

test.each([
  [{}, '2027-03-15T00:00Z'],
  [{ day: '2027-03-14' }, '2027-03-15T12:00Z'],
  [{ timeZone: 'America/New_York' }, '2027-03-15T00:00-04:00'],
  [{ timeZone: 'Pacific/Kiritimati' }, '2027-03-15T00:00+14:00'],
  [{ timeZone: 'Pacific/Chatham' }, '2027-03-15T00:00+13:45'],
])('for %j, 14 March 2027 ends at %s', (asked, end) => {
  expect(endOfDay('2027-03-14', asked)).toBe(Date.parse(end));
});
