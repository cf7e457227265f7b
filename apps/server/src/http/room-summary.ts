import { makeRoomLink, parseRoomKey, type RoomSummary } from '@sappers/protocol';
import { summarySchema } from '@sappers/room';
import { parseStored } from '../store/parse-stored.ts';
import type { ListedRoom } from '../store/queries/rooms.ts';
import type { Store } from '../store/store.ts';

type FoundRoom = ListedRoom & Pick<RoomSummary, 'role'>;

/** The room behind a key as a person might type it. A replaced link leads nowhere. */
export async function findRoom(
  store: Store,
  typed: string,
): Promise<(FoundRoom & { roomId: string }) | null> {
  const key = parseRoomKey(typed);
  const match = key === null ? null : await store.queries.findKey(key);
  if (key === null || !match || match.role === 'retired') return null;
  return { ...match, key, role: match.role };
}

/** Null if it is damaged. */
export function describeRoom(base: string, room: FoundRoom): RoomSummary | null {
  const { key, role, online } = room;
  const summary = parseStored(summarySchema, room.summary);
  return (
    summary && { id: key, url: makeRoomLink({ base, key }), role, players: online, ...summary }
  );
}
