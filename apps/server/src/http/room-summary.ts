import { makeRoomLink, parseRoomKey, type RoomSummary } from '@sappers/protocol';
import { summarySchema, type Summary } from '@sappers/room';
import type { ListedRoom } from '../store/queries/rooms.ts';
import type { Store } from '../store/store.ts';

type FoundRoom = ListedRoom & Pick<RoomSummary, 'role'>;

/** The room behind a key as a person might type it. A replaced link leads nowhere. */
export async function findRoom(store: Store, typed: string): Promise<FoundRoom | null> {
  const key = parseRoomKey(typed);
  const match = key === null ? null : await store.queries.findKey(key);
  if (key === null || !match || match.role === 'retired') return null;
  return { key, role: match.role, online: match.online, summary: match.summary };
}

/** Null if it is damaged. */
export function parseSummary(json: string): Summary | null {
  try {
    return summarySchema.parse(JSON.parse(json));
  } catch {
    return null;
  }
}

/** Null if it is damaged. */
export function describeRoom(base: string, room: FoundRoom): RoomSummary | null {
  const { key, role, online } = room;
  const summary = parseSummary(room.summary);
  return (
    summary && { id: key, url: makeRoomLink({ base, key }), role, players: online, ...summary }
  );
}
