import type { Seat } from '@sappers/model';
import type { Member } from '@sappers/protocol';
import type { Clock } from '../services.ts';
import type { Occupant, Player, Seating, SeatRecord } from '../stored.ts';

/** Sending the link often drops a phone's connection, so a short absence changes nothing. */
const GRACE_MS = 60_000;
/** How long the players of a room that has just moved have to reconnect, before they are away. */
export const RETURN_MS = 5000;
const MOST_REMEMBERED_IDS = 1000;

export interface SeatChanges {
  /** Players whose new names have to be stored. */
  readonly renamed: Player[];
}

/** Who has a seat in a room, who is here, and who hosts. */
export class Seats {
  #owner: Seat | null;
  readonly #records = new Map<Seat, SeatRecord>();
  readonly #names = new Map<string, string>();
  /** The longest present first. */
  readonly #present = new Set<SeatRecord>();
  #banned: string[];
  #muted: string[];
  #changes: SeatChanges | null = { renamed: [] };
  #nextGraceEnd: number | null = null;
  /** Those who still count as present after a move, though they have yet to reconnect. */
  readonly #returning = new Set<SeatRecord>();
  readonly #returnBy: number;

  /** Unless the room `isMoving`, everybody starts away. A seat whose player has been deleted has no name. */
  constructor(
    seating: Seating,
    players: readonly Player[],
    private readonly clock: Clock,
    isMoving = false,
  ) {
    this.#owner = seating.owner;
    this.#banned = seating.banned;
    this.#muted = seating.muted;
    for (const { id, name } of players) this.#names.set(id, name);
    this.#returnBy = clock.now() + RETURN_MS;
    for (const stored of seating.seats) {
      const record = { ...stored, leftAt: stored.leftAt ?? (isMoving ? null : clock.now()) };
      this.#records.set(record.seat, record);
      if (record.leftAt !== null) continue;
      this.#present.add(record);
      this.#returning.add(record);
    }
  }

  get owner(): Seat | null {
    return this.#owner;
  }

  /** When time alone will next change something, as of the last `takeChanges`. */
  get nextGraceEnd(): number | null {
    return this.#nextGraceEnd;
  }

  /** Null if nothing has changed since the last call. */
  takeChanges(): SeatChanges | null {
    if (this.clock.now() >= this.#returnBy)
      this.#returning.forEach((record) => this.depart(record));
    // An absence that has become a long one may change the host, or free a place.
    if (this.clock.now() >= (this.#nextGraceEnd ?? Infinity)) this.#markChanged();
    const changes = this.#changes;
    if (!changes) return null;
    this.#changes = null;
    const ends = this.occupied().flatMap(({ leftAt }) =>
      leftAt === null ? [] : leftAt + GRACE_MS,
    );
    if (this.#returning.size > 0) ends.push(this.#returnBy);
    this.#nextGraceEnd = ends.length > 0 ? Math.min(...ends) : null;
    return changes;
  }

  save(): Seating {
    // The longest present come first, so that a move keeps the order of succession.
    const seats = [...new Set([...this.#present, ...this.all()])];
    return { seats, owner: this.#owner, banned: this.#banned, muted: this.#muted };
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

  isPresent(seat: Seat): boolean {
    return this.get(seat)?.leftAt === null;
  }

  peoplePresent(): SeatRecord[] {
    return this.present().filter(({ bot }) => !bot);
  }

  /** The seats that count against the room's capacity. */
  occupied(): SeatRecord[] {
    return this.all().filter((record) => !this.#isLongAway(record));
  }

  /** The seat to take back first, if the room has run out of them. */
  longestAway(): SeatRecord | undefined {
    const away = this.all().filter(
      (record) => this.#isLongAway(record) && record.seat !== this.#owner,
    );
    return away.sort((a, b) => (a.leftAt ?? 0) - (b.leftAt ?? 0))[0];
  }

  host(): Seat | null {
    const owner = this.#owner === null ? undefined : this.get(this.#owner);
    if (owner && !this.#isLongAway(owner)) return owner.seat;
    return this.peoplePresent()[0]?.seat ?? this.#owner;
  }

  /** Gives the newcomer the lowest seat number that is neither taken nor `reserved`. */
  add(newcomer: Omit<Occupant, 'seat'>, reserved: (seat: Seat) => boolean): SeatRecord {
    let seat = 1;
    while (this.#records.has(seat) || reserved(seat)) seat++;
    const leftAt = this.clock.now();
    const record = { seat, ...newcomer, ready: false, points: 0, lastPlayed: 0, leftAt };
    this.#records.set(seat, record);
    this.#markChanged();
    return record;
  }

  /** The only way to change a record. Its type is read-only, so no change can go untracked. */
  update(record: SeatRecord, fields: Partial<Omit<SeatRecord, keyof Occupant>>): void {
    Object.assign(record, fields);
    this.#markChanged();
  }

  clearReady(): void {
    for (const record of this.#records.values()) this.update(record, { ready: false });
  }

  handOver({ seat }: SeatRecord): void {
    this.#owner = seat;
    this.#markChanged();
  }

  remove(record: SeatRecord): void {
    this.#records.delete(record.seat);
    this.#present.delete(record);
    this.#returning.delete(record);
    this.#names.delete(record.id);
    this.#markChanged();
    if (this.#owner !== record.seat) return;
    const successor = this.peoplePresent()[0] ?? this.all().find(({ bot }) => !bot);
    this.#owner = successor?.seat ?? null;
  }

  arrive(record: SeatRecord, storedName: string): void {
    // The name that a present player has here may be newer than the stored one.
    if (record.leftAt !== null) this.#names.set(record.id, storedName);
    this.update(record, { leftAt: null });
    this.#present.add(record);
    this.#returning.delete(record);
    if (!record.bot) this.#owner ??= record.seat;
  }

  depart(record: SeatRecord): void {
    this.update(record, { leftAt: this.clock.now() });
    this.#present.delete(record);
    this.#returning.delete(record);
  }

  /** The name is empty if the player has been deleted. */
  playerOf({ id, house }: Occupant): Player {
    return { id, name: house?.name ?? this.#names.get(id) ?? '' };
  }

  rename({ id }: SeatRecord, name: string): void {
    this.#names.set(id, name);
    this.#markChanged().renamed.push({ id, name });
  }

  isBanned(playerId: string): boolean {
    return this.#banned.includes(playerId);
  }

  ban(playerId: string): void {
    this.#banned = [...this.#banned, playerId].slice(-MOST_REMEMBERED_IDS);
    this.#markChanged();
  }

  isMuted(playerId: string): boolean {
    return this.#muted.includes(playerId);
  }

  setMuted(playerId: string, muted: boolean): void {
    const others = this.#muted.filter((id) => id !== playerId);
    this.#muted = muted ? [...others, playerId].slice(-MOST_REMEMBERED_IDS) : others;
    this.#markChanged();
  }

  members(): Member[] {
    return this.all().map((record) => ({
      seat: record.seat,
      ...this.playerOf(record),
      bot: record.bot,
      online: record.leftAt === null,
      ready: record.ready,
      muted: this.isMuted(record.id),
      points: record.points,
    }));
  }

  #isLongAway({ leftAt }: SeatRecord): boolean {
    return leftAt !== null && this.clock.now() - leftAt >= GRACE_MS;
  }

  #markChanged(): SeatChanges {
    return (this.#changes ??= { renamed: [] });
  }
}
