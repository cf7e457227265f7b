import type { DayRequest } from '@sappers/protocol';
import { ApiError } from '@sappers/sdk';

/** Asks about a day of this device's calendar: by default, today. */
export async function onOwnDay<Answer>(
  ask: (request: DayRequest) => Promise<Answer>,
  day?: string,
): Promise<Answer> {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  try {
    return await ask({ day, timeZone });
  } catch (error) {
    // A browser may know a newer time zone than the server does. Its player then goes by UTC.
    if (error instanceof ApiError && error.code === 'invalid') return ask({ day });
    throw error;
  }
}
