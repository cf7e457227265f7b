import type { ModeName } from '@sappers/model';
import {
  httpErrorSchema,
  profileSchema,
  publicRoomsSchema,
  replaySchema,
  roomSummarySchema,
  serverInfoSchema,
  type NewRoom,
  type Profile,
  type Replay,
  type RoomSummary,
  type ServerInfo,
} from '@sappers/protocol';
import * as z from 'zod/mini';

// The server's HTTP routes. `base` is its address with any sub-path.

const NO_CONTENT = 204;
const SILENCE_MS = 30_000;

/** The server said no. One that is unreachable or silent makes another kind of error. */
export class ApiError extends Error {
  override readonly name = 'ApiError';

  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function fetchServerInfo(base: string): Promise<ServerInfo> {
  return request(base, 'GET', 'server', serverInfoSchema);
}

export function createRoom(base: string, body: NewRoom = {}): Promise<RoomSummary> {
  return request(base, 'POST', 'rooms', roomSummarySchema, { body });
}

export function fetchRoom(base: string, key: string): Promise<RoomSummary> {
  return request(base, 'GET', `rooms/${encodeURIComponent(key)}`, roomSummarySchema);
}

export async function fetchPublicRooms(base: string): Promise<RoomSummary[]> {
  return (await request(base, 'GET', 'rooms', publicRoomsSchema)).rooms;
}

/** An open public room of this mode, or a new one. With a token, none that has removed its player. */
export function quickPlay(base: string, mode: ModeName, token?: string): Promise<RoomSummary> {
  return request(base, 'POST', 'quick-play', roomSummarySchema, { body: { mode }, token });
}

/** This player's own room for today's board. */
export function openDaily(base: string, token: string): Promise<RoomSummary> {
  return request(base, 'POST', 'daily', roomSummarySchema, { token });
}

export function fetchReplay(base: string, id: string): Promise<Replay> {
  return request(base, 'GET', `replays/${encodeURIComponent(id)}`, replaySchema);
}

export function fetchProfile(base: string, token: string): Promise<Profile> {
  return request(base, 'GET', 'me', profileSchema, { token });
}

/** Erases the player with their chat lines and records. */
export async function deleteProfile(base: string, token: string): Promise<void> {
  await request(base, 'DELETE', 'me', z.object({}), { token });
}

async function request<Answer>(
  base: string,
  method: string,
  path: string,
  schema: z.ZodMiniType<Answer>,
  { body, token }: { body?: object; token?: string } = {},
): Promise<Answer> {
  // Without an id, the path would be that of another route.
  if (path.endsWith('/')) throw new ApiError(404, 'not-found', 'The key or id is empty.');
  const headers = new Headers();
  if (body) headers.set('content-type', 'application/json');
  if (token) headers.set('authorization', `Bearer ${token}`);
  const url = new URL(`api/${path}`, base.endsWith('/') ? base : `${base}/`);
  const response = await fetchInTime(url, { method, headers, body: body && JSON.stringify(body) });
  // A proxy's error page is not JSON.
  const json: unknown =
    response.status === NO_CONTENT ? {} : await response.json().catch(() => null);
  if (response.ok && fits(json, schema)) return json;

  const { code, message } = httpErrorSchema.safeParse(json).data ?? {
    code: 'unavailable',
    message: `The answer (${response.status}) is not from a Sappers server.`,
  };
  throw new ApiError(response.status, code, message);
}

/** Only the wait for an answer to begin is limited: a long replay may take its time. */
async function fetchInTime(url: URL, init: RequestInit): Promise<Response> {
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(new Error('The server is silent.')), SILENCE_MS);
  return fetch(url, { ...init, signal: silence.signal }).finally(() => clearTimeout(timer));
}

/** Checks fields and their types, but not their range: a later server has more modes, and so on. */
function fits<Answer>(json: unknown, schema: z.ZodMiniType<Answer>): json is Answer {
  const issues = schema.safeParse(json).error?.issues ?? [];
  return issues.every(({ code }) => code !== 'invalid_type');
}
