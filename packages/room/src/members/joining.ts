import type { Seat } from '@sappers/model';
import { isTry, type ByeCode } from '@sappers/protocol';
import type { RoomState } from '../state.ts';
import type { FormerRecord, Occupant, SeatRecord } from '../stored.ts';
import type { Visitor } from '../sync/connections.ts';

type Newcomer = Omit<Occupant, 'seat'>;

/** Decides who comes in. Gives their seat, null for a watcher, or the reason to turn them away. */
export function join(
  state: RoomState,
  visitor: Visitor,
  watchers: number,
): SeatRecord | null | ByeCode {
  const { seats, lifecycle, services } = state;
  const { keys, locked } = state.details.current;
  const { player, key, bot } = visitor;
  const known = seats.ofPlayer(player.id);
  if (seats.isBanned(player.id)) return 'removed';
  if (!known?.house && isOthersTry(state, visitor)) return 'daily-private';
  // The room's own keys decide, since the store may not have the newest yet.
  const onlyWatches = key === keys.watch || (visitor.watching && key === keys.play);
  if (onlyWatches) return watchers < services.limits.watchers ? null : 'room-full';
  if (visitor.watching) return 'unknown-room';

  if (known) {
    seats.arrive(known, state.nameHere(player));
    if (!lifecycle.hasEntered(known)) lifecycle.admit(known);
    return known;
  }
  if (hasLeft(state, visitor)) return 'left';
  if (key !== keys.play) return 'unknown-room';
  // A room that is made locked still lets in the player whom it was made for.
  const isOwnTry = isTry(lifecycle.header.origin);
  if (locked && !isOwnTry && seats.all().some(({ house }) => !house)) return 'room-locked';
  if (state.isFull) return 'room-full';
  return welcome(state, { id: player.id, bot, house: null }, state.nameHere(player)) ?? 'room-full';
}

/** Even after its end, a try would show its mines to those who have yet to play them. */
function isOthersTry({ lifecycle, details }: RoomState, visitor: Visitor): boolean {
  const { player, key, watching } = visitor;
  const { origin, onlyFor, cast } = lifecycle.header;
  if (!isTry(origin)) return false;
  if (watching || key === details.current.keys.watch) return true;
  return player.id !== (onlyFor ?? cast[0]?.id ?? player.id);
}

/** A session that never heard the answer to its `leave` comes back to send it again. */
function hasLeft({ seats, sessions }: RoomState, { player, session }: Visitor): boolean {
  const former = seats.former().find(({ id }) => id === player.id);
  return former?.cause === 'left' && sessions.find(former.seat, session).ack > 0;
}

/** Seats somebody who has just come. Null if there is no seat to be had. */
export function welcome(state: RoomState, newcomer: Newcomer, name: string): SeatRecord | null {
  const { seats, lifecycle, chat } = state;
  const record = addSeat(state, newcomer);
  if (!record) return null;
  seats.arrive(record, name);
  lifecycle.admit(record);
  chat.add('joined', seats.playerOf(record));
  dismissSpareBots(state);
  return record;
}

/** Null if the room has run out of seats, and none is long unused. */
export function addSeat(state: RoomState, newcomer: Newcomer): SeatRecord | null {
  const { seats, lifecycle, services } = state;
  if (seats.all().filter(({ house }) => !house).length >= services.limits.players) {
    const longestAway = seats.longestAway();
    if (!longestAway) return null;
    unseat(state, longestAway, 'lapsed');
  }
  const { header, round } = lifecycle;
  const lastEnded = round.result ? header.id : header.id - 1;
  return seats.add({ seat: seatFor(state, newcomer.id), ...newcomer }, lastEnded);
}

/** The seat that the player had in this round, or else the lowest that is free. */
function seatFor({ seats, lifecycle, services }: RoomState, playerId: string): Seat {
  const { header, round } = lifecycle;
  const gone = header.cast.filter(({ seat }) => !seats.get(seat));
  const own = gone.findLast(({ id }) => id === playerId);
  if (own) return own.seat;
  // A long round's list of players would grow for ever, so the leaver who did least gives way.
  if (header.cast.length >= 2 * services.limits.players && !round.mode.competitive) {
    const [idlest] = gone.sort((a, b) => round.movesOf(a.seat) - round.movesOf(b.seat));
    if (idlest && round.phase === 'running') return idlest.seat;
  }
  let seat = 1;
  while (seats.get(seat) || round.player(seat) || header.waiting?.includes(seat)) seat++;
  return seat;
}

/** Built-in bots give their places to people, though not in the middle of a competitive round. */
export function dismissSpareBots(state: RoomState): void {
  const { seats, lifecycle } = state;
  const { round } = lifecycle;
  const isRival = (seat: Seat): boolean =>
    round.mode.competitive && !round.result && round.player(seat) !== undefined;
  const spare = seats.all().filter(({ seat, house }) => house && !isRival(seat));
  const excess = seats.occupied().length - state.capacity;
  for (const bot of spare.reverse().slice(0, Math.max(excess, 0))) dismissBot(state, bot);
}

export function dismissBot(state: RoomState, bot: SeatRecord): void {
  state.chat.add('left', state.seats.playerOf(bot));
  unseat(state, bot, 'lapsed');
}

/** If the player is still in the round, they give it up. */
export function unseat(
  { seats, lifecycle }: RoomState,
  record: SeatRecord,
  cause: FormerRecord['cause'],
): void {
  lifecycle.withdraw(record.seat);
  lifecycle.vacate(record.seat);
  seats.remove(record, cause);
}
