/** A date's day in UTC, as `2027-01-31`. */
export const dayOf = (date: number): string => new Date(date).toISOString().slice(0, 10);
