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

// The server's HTTP routes. `base` is its address with any sub-path.

/** The server said no. A server that can't be reached makes `fetch`'s own error instead. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export async function fetchServerInfo(base: string): Promise<ServerInfo> {
  return serverInfoSchema.parse(await request(base, 'GET', 'server'));
}

export async function createRoom(base: string, body: NewRoom = {}): Promise<RoomSummary> {
  return roomSummarySchema.parse(await request(base, 'POST', 'rooms', { body }));
}

export async function fetchRoom(base: string, key: string): Promise<RoomSummary> {
  return roomSummarySchema.parse(await request(base, 'GET', `rooms/${encodeURIComponent(key)}`));
}

export async function fetchPublicRooms(base: string): Promise<RoomSummary[]> {
  return publicRoomsSchema.parse(await request(base, 'GET', 'rooms')).rooms;
}

/** An open public room of this mode, or a new one. */
export async function quickPlay(base: string, mode: ModeName): Promise<RoomSummary> {
  return roomSummarySchema.parse(await request(base, 'POST', 'quick-play', { body: { mode } }));
}

/** This player's own room for today's board. */
export async function openDaily(base: string, token: string): Promise<RoomSummary> {
  return roomSummarySchema.parse(await request(base, 'POST', 'daily', { token }));
}

export async function fetchReplay(base: string, id: string): Promise<Replay> {
  return replaySchema.parse(await request(base, 'GET', `replays/${encodeURIComponent(id)}`));
}

export async function fetchProfile(base: string, token: string): Promise<Profile> {
  return profileSchema.parse(await request(base, 'GET', 'me', { token }));
}

/** Erases the player with their chat lines and records. */
export async function deleteProfile(base: string, token: string): Promise<void> {
  await request(base, 'DELETE', 'me', { token });
}

async function request(
  base: string,
  method: string,
  path: string,
  { body, token }: { body?: object; token?: string } = {},
): Promise<unknown> {
  const headers = new Headers();
  if (body) headers.set('content-type', 'application/json');
  if (token) headers.set('authorization', `Bearer ${token}`);
  const url = new URL(`api/${path}`, base.endsWith('/') ? base : `${base}/`);
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  // A proxy's error page is not JSON.
  const answer: unknown = await response.json().catch(() => null);
  if (response.ok) return answer;
  const fallback = { code: 'unavailable', message: `The server answered ${response.status}.` };
  const { code, message } = httpErrorSchema.safeParse(answer).data ?? fallback;
  throw new ApiError(response.status, code, message);
}
