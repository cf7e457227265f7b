// The daily board: the server's own challenge, whose id is its day.
import { PRESETS, type Settings } from '@sappers/model';
import { addDays } from '@sappers/protocol';
import type { Daily, DayRequest, Profile } from '@sappers/protocol';
import type { Services } from '../services.ts';
import type { StoredChallenge } from '../store/queries/challenges.ts';
import type { Store } from '../store/store.ts';
import { dayIn, hasEndedEverywhere, streakOf } from './calendar.ts';
import { describeTry } from './table.ts';

/** Either side of a day, so that any week that holds the day is covered. */
const NEARBY_DAYS = 6;

const { width, height, mines } = PRESETS.intermediate;
export const DAILY_SETTINGS: Settings = {
  mode: 'coop',
  width,
  height,
  mines,
  noGuess: true,
  hard: false,
  lives: 3,
  hints: true,
  suddenDeath: false,
  openBoards: false,
};

/** The board is drawn at random when it is first asked for, so nobody can work it out. */
export async function loadDailyBoard(
  day: string,
  { store: { queries }, boards }: Pick<Services, 'store' | 'boards'>,
): Promise<StoredChallenge> {
  const drawn = await queries.loadChallenge(day);
  if (drawn) return drawn;
  const layout = JSON.stringify(await boards.prepare(DAILY_SETTINGS, {}));
  return queries.offerChallenge(day, { layout, settings: null });
}

type AskedDay = DayRequest & { readonly day: string };

/** The daily board's part of a player's profile, as of a day. */
export async function dailyProfileOf(
  { queries }: Store,
  playerId: string | undefined,
  { day, timeZone }: AskedDay,
): Promise<Profile['daily']> {
  if (playerId === undefined) return { day, streak: 0, record: null };
  const streak = streakOf(await queries.listClearedDays(playerId), day, timeZone);
  return { day, streak, record: await queries.findDailyRecord(playerId, day) };
}

/** How a day went, as one player may know it. It names nobody. */
export async function describeDaily(
  { queries }: Store,
  playerId: string | undefined,
  { day, timeZone }: AskedDay,
  date: number,
): Promise<Daily> {
  const today = dayIn(timeZone, date);
  const stored = playerId === undefined ? null : await queries.findTry(day, playerId);
  const cleared = playerId === undefined ? [] : await queries.listClearedDays(playerId);
  const days = Array.from({ length: 2 * NEARBY_DAYS + 1 }, (_, n) => addDays(day, n - NEARBY_DAYS));
  const nearby = playerId === undefined ? [] : await queries.listTriedDays(playerId, days);
  const { tries, times } = await queries.countTries(day);
  return {
    day,
    today,
    settings: DAILY_SETTINGS,
    streak: streakOf(cleared, today, timeZone),
    tries,
    own: stored && describeTry(stored),
    times: stored && times,
    replaysOpen: hasEndedEverywhere(day, date),
    nearby: nearby.map(({ day, won, late }) => ({ day, cleared: won === 1, late: late === 1 })),
  };
}
