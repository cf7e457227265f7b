import { PRESETS, type Settings } from '@sappers/model';
import { dayOf } from '@sappers/protocol';
import { packedLayoutSchema, type RoomPlan } from '@sappers/room';
import { hashOf } from '../secrets.ts';
import type { Services } from '../services.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

const { width, height, mines } = PRESETS.intermediate;
const DAILY_SETTINGS: Settings = {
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

/** A player has one room for each day, and so one try. */
export const dailyRoomId = (day: string, playerId: string): string =>
  hashOf(`${day} ${playerId}`).slice(0, 16);

/** The board is drawn at random when it is first asked for, so nobody can work it out. */
export async function planDaily(
  day: string,
  playerId: string,
  { store, boards }: Services,
): Promise<RoomPlan> {
  const settings = DAILY_SETTINGS;
  const draw = async (): Promise<string> =>
    store.queries.offerDaily(day, JSON.stringify(await boards.prepare(settings, {})));
  const json = (await store.queries.findDaily(day)) ?? (await draw());
  const layout = packedLayoutSchema.parse(JSON.parse(json));
  return {
    settings,
    minesAsked: null,
    origin: { kind: 'daily', day },
    layout,
    locked: true,
    onlyFor: playerId,
  };
}

/** Days in a row among `cleared`, up to today; or to yesterday, since today isn't over. */
export function streakOf(cleared: ReadonlySet<string>, now: number): number {
  const last = cleared.has(dayOf(now)) ? now : now - DAY_MS;
  let streak = 0;
  while (cleared.has(dayOf(last - streak * DAY_MS))) streak++;
  return streak;
}
