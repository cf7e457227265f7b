/** The number of migrations that this version knows, which is the same for both stores. */
export const FORMAT = 1;

/** Gives a store's format back, or throws if it is from a later version. */
export function checkFormat(format: number): number {
  if (format <= FORMAT) return format;
  throw new Error(`its database is from a newer version of Sappers (format ${format})`);
}

/** For a reader that may not migrate. */
export function checkCurrent(format: number): void {
  if (format === 0) throw new Error('it holds no Sappers database');
  if (format < FORMAT) throw new Error('its database is older than this version of Sappers');
}
