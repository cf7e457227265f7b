// The routes of a player's profile and history.
import { historySchema, profileSchema, progressReportSchema } from '@sappers/protocol';
import type { DayRequest, History, Profile, Tally, Upload } from '@sappers/protocol';
import * as z from 'zod/mini';
import { request } from './request.ts';

export function fetchProfile(base: string, token: string, day?: DayRequest): Promise<Profile> {
  return request(base, 'GET', 'me', profileSchema, { token, query: day });
}

/** Erases the player with their chat lines and records. */
export async function deleteProfile(base: string, token: string): Promise<void> {
  await request(base, 'DELETE', 'me', z.object({}), { token });
}

/** Sending a round again does no harm. */
export async function uploadRound(base: string, token: string, body: Upload): Promise<void> {
  await request(base, 'POST', 'me/rounds', z.object({}), { token, body });
}

/** `before` is the `next` of the page before. */
export function fetchHistory(base: string, token: string, before?: string): Promise<History> {
  return request(base, 'GET', 'me/rounds', historySchema, { token, query: { before } });
}

export function fetchHistoryCsv(base: string, token: string): Promise<string> {
  return request(base, 'GET', 'me/rounds?format=csv', z.string(), { token, read: (text) => text });
}

export async function fetchTallies(base: string, token: string): Promise<Tally[]> {
  return (await request(base, 'GET', 'me/progress', progressReportSchema, { token })).tallies;
}
