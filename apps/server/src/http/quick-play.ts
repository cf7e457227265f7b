import type { ModeName } from '@sappers/model';
import { z } from 'zod';
import type { ListedRoom } from '../store/queries/rooms.ts';
import type { Store } from '../store/store.ts';
import { parseSummary } from './room-summary.ts';

/** Quick play looks further than the list shows, since it wants one mode. */
const MOST_SEARCHED = 500;
/** Each costs a query. Somebody who was removed from all of them gets a new room. */
const MOST_CHECKED = 10;
/** A stranger is better off in a new room than in a crowd. */
const CROWD = 8;

const bansSchema = z.object({ seating: z.object({ banned: z.array(z.string()) }) });

/** The best public room of this mode that hasn't removed the player with this token. */
export async function findOpenRoom(
  { queries }: Store,
  mode: ModeName,
  tokenHash: string | null,
): Promise<ListedRoom | null> {
  const player = tokenHash === null ? null : await queries.findPlayer(tokenHash);
  const ranked = rank(await queries.listPublicRooms(MOST_SEARCHED), mode);
  for (const room of ranked.slice(0, MOST_CHECKED)) {
    if (!player || admits(await queries.findState(room.key), player.id)) return room;
  }
  return null;
}

/** Rooms that are between rounds come first, since a newcomer needn't sit one out there. */
function rank(listed: ListedRoom[], mode: ModeName): ListedRoom[] {
  const between: ListedRoom[] = [];
  const busy: ListedRoom[] = [];
  for (const room of listed) {
    const summary = room.online < CROWD ? parseSummary(room.summary) : null;
    if (summary?.settings.mode !== mode) continue;
    (summary.phase === 'lobby' || summary.phase === 'ended' ? between : busy).push(room);
  }
  return [...between, ...busy];
}

/** A room that is gone or damaged admits nobody. */
function admits(state: string | null, playerId: string): boolean {
  try {
    return !bansSchema.parse(JSON.parse(state ?? '')).seating.banned.includes(playerId);
  } catch {
    return false;
  }
}
