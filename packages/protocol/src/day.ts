/** A date's day in UTC, as `2027-01-31`. */
export const dayOf = (date: number): string => new Date(date).toISOString().slice(0, 10);

export const DAY_MS = 24 * 60 * 60 * 1000;

/** The date at which a day begins in UTC. */
export const startOfDay = (day: string): number => Date.parse(day);

/** The day that comes this many days later, or earlier. */
export const addDays = (day: string, days: number): string =>
  dayOf(startOfDay(day) + days * DAY_MS);
