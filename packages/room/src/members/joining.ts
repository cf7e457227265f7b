import type { Seat } from '@sappers/model';
import type { ByeCode } from '@sappers/protocol';
import type { RoomState } from '../state.ts';
import type { Occupant, SeatRecord } from '../stored.ts';
import type { Visitor } from '../sync/connections.ts';

/** Decides who comes in. Gives their seat, null for a watcher, or the reason to turn them away. */
export function join(
  state: RoomState,
  visitor: Visitor,
  watchers: number,
): SeatRecord | null | ByeCode {
  const { seats, lifecycle, services } = state;
  const { keys, locked } = state.details.current;
  const { player, key, bot } = visitor;
  if (seats.isBanned(player.id)) return 'removed';
  // The room's own keys decide, since the store may not have the newest yet.
  if (key === keys.watch) return watchers < services.limits.watchers ? null : 'room-full';
  if (visitor.watching) return 'unknown-room';

  const known = seats.ofPlayer(player.id);
  if (known) {
    seats.arrive(known, player.name);
    lifecycle.admit(known);
    return known;
  }
  if (key !== keys.play) return 'unknown-room';
  // A room that is made locked still lets in the player whom it was made for.
  if (locked && seats.all().some(({ house }) => !house)) return 'room-locked';
  return seatNewcomer(state, { id: player.id, bot, house: null }, player.name) ?? 'room-full';
}

/** Null if there is no seat to be had. */
export function seatNewcomer(
  state: RoomState,
  newcomer: Omit<Occupant, 'seat'>,
  name: string,
): SeatRecord | null {
  const { seats, lifecycle, chat, services } = state;
  if (state.isFull) return null;
  if (seats.all().length >= services.limits.players) {
    const longestAway = seats.longestAway();
    if (!longestAway) return null;
    unseat(state, longestAway);
  }
  // Within one round, a seat's number must stand for one player.
  const { header, round } = lifecycle;
  const isReserved = (seat: Seat): boolean =>
    round.player(seat) !== undefined || (header.waiting?.includes(seat) ?? false);
  const record = seats.add(newcomer, isReserved);
  seats.arrive(record, name);
  lifecycle.admit(record);
  chat.add('joined', seats.playerOf(record));
  return record;
}

export function unseat({ seats, lifecycle }: RoomState, record: SeatRecord): void {
  lifecycle.withdraw(record.seat);
  seats.remove(record);
}
