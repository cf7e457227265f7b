import type { ByeCode } from '@sappers/protocol';
import type { Visitor } from './link.ts';
import type { RoomState } from './room-state.ts';
import type { SeatRecord } from './stored.ts';

/** Decides who comes in. Gives their seat, null for a watcher, or the reason to turn them away. */
export function letIn(
  room: RoomState,
  visitor: Visitor,
  watchers: number,
): SeatRecord | null | ByeCode {
  const { seats, details } = room;
  const { player, key } = visitor;
  if (seats.isBanned(player.id)) return 'removed';
  // The room's own keys decide, since the store may not have the newest yet.
  if (key === details.keys.watch)
    return watchers < room.services.limits.watchers ? null : 'room-full';
  if (visitor.watching) return 'unknown-room';

  const known = seats.ofPlayer(player.id);
  if (!known && key !== details.keys.play) return 'unknown-room';
  // A room that is made locked still lets in the player whom it was made for.
  if (!known && details.locked && seats.all().some(({ house }) => !house)) return 'room-locked';
  const record = known ?? room.seat({ id: player.id, bot: visitor.bot, house: null });
  if (!record) return 'room-full';

  // A name that is still being stored is newer than the one that the visitor was read with.
  if (record.leftAt !== null) seats.setName(player);
  seats.arrive(record);
  room.rounds.admit(record);
  if (!known) room.note(record.seat, 'joined');
  return record;
}
