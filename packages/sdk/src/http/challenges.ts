// The routes of challenges and the daily board.
import {
  challengeSchema,
  dailySchema,
  ownChallengesSchema,
  roomSummarySchema,
} from '@sappers/protocol';
import type { Challenge, Daily, DayRequest, OwnChallenge, RoomSummary } from '@sappers/protocol';
import { request } from './request.ts';

export function fetchDaily(base: string, token: string, day?: DayRequest): Promise<Daily> {
  return request(base, 'GET', 'daily', dailySchema, { token, query: day });
}

/** This player's own room for a day's board. */
export function openDaily(base: string, token: string, day?: DayRequest): Promise<RoomSummary> {
  return request(base, 'POST', 'daily', roomSummarySchema, { token, body: day });
}

/** Makes a challenge of a round that this player was in, or gives the one that it is already. */
export function createChallenge(base: string, token: string, replay: string): Promise<Challenge> {
  return request(base, 'POST', 'challenges', challengeSchema, { token, body: { replay } });
}

/** `by` is the public id of the player who sent the link. */
export function fetchChallenge(
  base: string,
  token: string,
  id: string,
  by?: string,
): Promise<Challenge> {
  const path = `challenges/${encodeURIComponent(id)}`;
  return request(base, 'GET', path, challengeSchema, { token, query: { by } });
}

/** The challenges that this player has made or tried, the latest first. */
export async function fetchOwnChallenges(base: string, token: string): Promise<OwnChallenge[]> {
  return (await request(base, 'GET', 'me/challenges', ownChallengesSchema, { token })).challenges;
}

/** This player's own room for their one try. */
export function openTry(base: string, token: string, id: string): Promise<RoomSummary> {
  const path = `challenges/${encodeURIComponent(id)}/try`;
  return request(base, 'POST', path, roomSummarySchema, { token });
}
