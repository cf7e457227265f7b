// The routes of rooms and their replays. `base` is the server's address with any sub-path.
import type { ModeName } from '@sappers/model';
import {
  ownRoomsSchema,
  publicRoomsSchema,
  replaySchema,
  roomSummarySchema,
  standingsSchema,
  type NewRoom,
  type OwnRoom,
  type Replay,
  type RoomSummary,
  type Standings,
} from '@sappers/protocol';
import * as z from 'zod/mini';
import { request } from './request.ts';

export function createRoom(base: string, body: NewRoom = {}): Promise<RoomSummary> {
  return request(base, 'POST', 'rooms', roomSummarySchema, { body });
}

export function fetchRoom(base: string, key: string): Promise<RoomSummary> {
  return request(base, 'GET', `rooms/${encodeURIComponent(key)}`, roomSummarySchema);
}

export function fetchStandings(base: string, key: string): Promise<Standings> {
  return request(base, 'GET', `rooms/${encodeURIComponent(key)}/standings`, standingsSchema);
}

/** The rooms where this player has a seat. */
export async function fetchOwnRooms(base: string, token: string): Promise<OwnRoom[]> {
  return (await request(base, 'GET', 'me/rooms', ownRoomsSchema, { token })).rooms;
}

/** Takes a room off this player's list, until their next visit. */
export async function forgetRoom(base: string, token: string, key: string): Promise<void> {
  await request(base, 'DELETE', `me/rooms/${encodeURIComponent(key)}`, z.object({}), { token });
}

export async function fetchPublicRooms(base: string): Promise<RoomSummary[]> {
  return (await request(base, 'GET', 'rooms', publicRoomsSchema)).rooms;
}

/** An open public room of this mode, or a new one. With a token, none that has removed its player. */
export function quickPlay(base: string, mode: ModeName, token?: string): Promise<RoomSummary> {
  return request(base, 'POST', 'quick-play', roomSummarySchema, { body: { mode }, token });
}

/** A round on a challenge's board needs the token of a player whose try is over. */
export function fetchReplay(base: string, id: string, token?: string): Promise<Replay> {
  return request(base, 'GET', `replays/${encodeURIComponent(id)}`, replaySchema, { token });
}
