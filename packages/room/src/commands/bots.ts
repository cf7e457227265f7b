import { because, isTry, MOST_BOTS, type BotStrength } from '@sappers/protocol';
import { welcome } from '../members/joining.ts';
import { freeBotName, newId } from '../members/names.ts';
import type { RoomState } from '../state.ts';
import type { Reason } from './refusals.ts';

export function addBot(state: RoomState, strength: BotStrength): Reason | null {
  const { seats, lifecycle, capacity } = state;
  if (isTry(lifecycle.header.origin) && lifecycle.phase !== 'ended') return 'round-running';
  const name = freeBotName(seats.all().flatMap(({ house }) => house?.name ?? []));
  if (name === null) return { code: 'room-full', ...because('most-bots', { most: MOST_BOTS }) };
  const bot = { id: newId(state.services.random), bot: true, house: { name, strength } };
  if (seats.occupied().length < capacity && welcome(state, bot, name)) return null;
  return { code: 'room-full', ...because('seats-taken', { most: capacity }) };
}
