import type { Seat } from '@sappers/model';
import type { Member } from '@sappers/protocol';
import type { Player } from '../store/store.ts';
import type { Occupant, Seating, SeatRecord } from './stored.ts';

/** Sending the link often drops a phone's connection, so a short absence changes nothing. */
const GRACE_MS = 60_000;
const MOST_REMEMBERED_IDS = 1000;

/** Who has a seat in a room, who is here, and who hosts. */
export class Seats {
  owner: Seat | null;
  readonly #records = new Map<Seat, SeatRecord>();
  readonly #names = new Map<string, string>();
  /** The longest present first. */
  readonly #present = new Set<SeatRecord>();
  #banned: string[];
  #muted: string[];

  /** Everybody starts away. A seat whose player has been deleted has no name. */
  constructor(seating: Seating, players: readonly Player[], now: number) {
    this.owner = seating.owner;
    this.#banned = seating.banned;
    this.#muted = seating.muted;
    for (const { id, name } of players) this.#names.set(id, name);
    for (const record of seating.seats) {
      this.#records.set(record.seat, { ...record, leftAt: record.leftAt ?? now });
    }
  }

  save(): Seating {
    return { seats: this.all(), owner: this.owner, banned: this.#banned, muted: this.#muted };
  }

  get(seat: Seat): SeatRecord | undefined {
    return this.#records.get(seat);
  }

  ofPlayer(playerId: string): SeatRecord | undefined {
    return this.all().find(({ id }) => id === playerId);
  }

  all(): SeatRecord[] {
    return [...this.#records.values()].sort((a, b) => a.seat - b.seat);
  }

  present(): SeatRecord[] {
    return [...this.#present];
  }

  peoplePresent(): SeatRecord[] {
    return this.present().filter(({ bot }) => !bot);
  }

  /** The seats that count against the room's capacity. */
  occupied(now: number): SeatRecord[] {
    return this.all().filter((record) => !isLongAway(record, now));
  }

  /** The seat that would be missed least, if the room needs one back. */
  longestAway(now: number): SeatRecord | undefined {
    const away = this.all().filter(
      (record) => isLongAway(record, now) && record.seat !== this.owner,
    );
    return away.sort((a, b) => (a.leftAt ?? now) - (b.leftAt ?? now))[0];
  }

  host(now: number): Seat | null {
    const owner = this.owner === null ? undefined : this.get(this.owner);
    if (owner && !isLongAway(owner, now)) return owner.seat;
    return this.peoplePresent()[0]?.seat ?? this.owner;
  }

  /** When the next absence becomes a long one, which may change the host or free a place. */
  nextGraceEnd(now: number): number | null {
    const ends = this.occupied(now).flatMap(({ leftAt }) =>
      leftAt === null ? [] : leftAt + GRACE_MS,
    );
    return ends.length > 0 ? Math.min(...ends) : null;
  }

  /** Gives the newcomer the lowest seat number that is neither taken nor `reserved`. */
  add(
    newcomer: Omit<Occupant, 'seat'>,
    reserved: (seat: Seat) => boolean,
    now: number,
  ): SeatRecord {
    let seat = 1;
    while (this.#records.has(seat) || reserved(seat)) seat++;
    const record = { seat, ...newcomer, ready: false, points: 0, lastPlayed: 0, leftAt: now };
    this.#records.set(seat, record);
    return record;
  }

  remove(record: SeatRecord): void {
    this.#records.delete(record.seat);
    this.#present.delete(record);
    this.#names.delete(record.id);
    if (this.owner !== record.seat) return;
    const heir = this.peoplePresent()[0] ?? this.all().find(({ bot }) => !bot);
    this.owner = heir?.seat ?? null;
  }

  arrive(record: SeatRecord): void {
    record.leftAt = null;
    this.#present.add(record);
    if (!record.bot) this.owner ??= record.seat;
  }

  depart(record: SeatRecord, now: number): void {
    record.leftAt = now;
    this.#present.delete(record);
  }

  nameOf({ id, house }: Occupant): string | undefined {
    return house?.name ?? this.#names.get(id);
  }

  setName({ id, name }: Player): void {
    this.#names.set(id, name);
  }

  isBanned(playerId: string): boolean {
    return this.#banned.includes(playerId);
  }

  ban(playerId: string): void {
    this.#banned = [...this.#banned, playerId].slice(-MOST_REMEMBERED_IDS);
  }

  isMuted(playerId: string): boolean {
    return this.#muted.includes(playerId);
  }

  setMuted(playerId: string, muted: boolean): void {
    const others = this.#muted.filter((id) => id !== playerId);
    this.#muted = muted ? [...others, playerId].slice(-MOST_REMEMBERED_IDS) : others;
  }

  members(): Member[] {
    return this.all().map((record) => ({
      seat: record.seat,
      id: record.id,
      name: this.nameOf(record) ?? '',
      bot: record.bot,
      online: record.leftAt === null,
      ready: record.ready,
      muted: this.isMuted(record.id),
      points: record.points,
    }));
  }
}

function isLongAway({ leftAt }: SeatRecord, now: number): boolean {
  return leftAt !== null && now - leftAt >= GRACE_MS;
}
