import type { Seat } from '@sappers/model';
import type { FormerMember, Member } from '@sappers/protocol';
import type { Clock } from '../services.ts';
import type { FormerRecord, Occupant, Player, Seating, SeatRecord } from '../stored.ts';
import { withFormer } from './former.ts';
import { freeNamesake, numberedName } from './namesakes.ts';

/** Sending the link often drops a phone's connection, so a short absence changes nothing. */
const GRACE_MS = 60_000;
/** How long the players of a room that has just moved have to reconnect, before they are away. */
const RETURN_MS = 5000;
/** Somebody who was here this recently is in a round that starts. */
const RECENT_MS = 15_000;
const MOST_REMEMBERED_IDS = 1000;

export interface SeatChanges {
  /** Players whose new names have to be stored. */
  readonly renamed: Player[];
  /** Ids of those who have come into the room, and of those who have lost their seats. */
  readonly arrived: Set<string>;
  readonly removed: Set<string>;
}

const noChanges = (): SeatChanges => ({ renamed: [], arrived: new Set(), removed: new Set() });

/** Who has a seat in a room, who is here, and who hosts. */
export class Seats {
  #owner: Seat | null;
  readonly #records = new Map<Seat, SeatRecord>();
  readonly #names = new Map<string, string>();
  /** The longest present first. */
  readonly #present = new Set<SeatRecord>();
  #former: FormerRecord[];
  #banned: string[];
  #muted: string[];
  #changes: SeatChanges | null = noChanges();
  #nextGraceEnd: number | null = null;
  /** Those who still count as present after a move, though they have yet to reconnect. */
  readonly #returning = new Set<SeatRecord>();
  readonly #returnBy: number;
  #movedAt: number | undefined;

  /** Unless the room has just moved, everybody starts away. A seat whose player has been deleted has no name. */
  constructor(
    seating: Seating,
    players: readonly Player[],
    private readonly clock: Clock,
  ) {
    this.#owner = seating.owner;
    this.#banned = seating.banned;
    this.#muted = seating.muted;
    for (const { id, name } of players) this.#names.set(id, name);
    this.#former = seating.former.filter((record) => this.playerOf(record).name !== '');
    const now = clock.now();
    const isMoving = Math.abs(now - (seating.movedAt ?? Infinity)) < RETURN_MS;
    this.#returnBy = now + RETURN_MS;
    for (const stored of seating.seats) {
      // The clock of the process that stored a time may have been ahead of this one's.
      const leftAt =
        isMoving && stored.leftAt === null ? null : Math.min(stored.leftAt ?? now, now);
      const record = { ...stored, leftAt };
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
    // An absence that has become a long one may change the queue or the host, or free a place.
    if (this.clock.now() >= (this.#nextGraceEnd ?? Infinity)) this.#markChanged();
    const changes = this.#changes;
    if (!changes) return null;
    this.#changes = null;
    const ends = this.occupied()
      .flatMap(({ leftAt }) => (leftAt === null ? [] : [leftAt + RECENT_MS, leftAt + GRACE_MS]))
      .filter((end) => end > this.clock.now());
    if (this.#returning.size > 0) ends.push(this.#returnBy);
    this.#nextGraceEnd = ends.length > 0 ? Math.min(...ends) : null;
    return changes;
  }

  save(): Seating {
    // The longest present come first, so that a move keeps the order of succession.
    const seats = [...new Set([...this.#present, ...this.all()])];
    const [former, owner, movedAt] = [this.#former, this.#owner, this.#movedAt];
    return { seats, former, movedAt, owner, banned: this.#banned, muted: this.#muted };
  }

  /** The room is about to be loaded on another thread, and those who are here will follow it. */
  markMoving(): void {
    this.#movedAt = this.clock.now();
    this.#markChanged();
  }

  get(seat: Seat): SeatRecord | undefined {
    return this.#records.get(seat);
  }

  ofPlayer(playerId: string): SeatRecord | undefined {
    return [...this.#records.values()].find(({ id }) => id === playerId);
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

  /** Those who are here or only just were, and don't sit out. The longest without a round first. */
  willing(): SeatRecord[] {
    const now = this.clock.now();
    return this.all()
      .filter(({ leftAt, sittingOut }) => !sittingOut && now - (leftAt ?? now) < RECENT_MS)
      .sort((a, b) => a.lastPlayed - b.lastPlayed || a.arrival - b.arrival);
  }

  former(): readonly FormerRecord[] {
    return this.#former;
  }

  /** Whether anybody is here but the room's own bots. */
  hasPlayerPresent(): boolean {
    for (const { house } of this.#present) if (!house) return true;
    return false;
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
    return this.#fittestHost(this.present())?.seat ?? this.#owner;
  }

  /** Seats a newcomer, as away. Somebody who has been here before gets their points back. */
  add(occupant: Occupant, lastPlayed: number): SeatRecord {
    const before = this.#former.find(({ id }) => id === occupant.id);
    this.#former = this.#former
      .filter((former) => former !== before)
      .map((former) =>
        former.seat === occupant.seat ? { ...former, isSeatReused: true } : former,
      );
    const record = {
      ...occupant,
      ready: false,
      points: before?.points ?? 0,
      lastPlayed,
      arrival: Math.max(0, ...this.all().map(({ arrival }) => arrival)) + 1,
      namesake: before?.namesake ?? 1,
      leftAt: this.clock.now(),
    };
    this.#records.set(record.seat, record);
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

  /** Somebody who finished and then left gets their points too. */
  award(playerId: string, points: number, roundId: number): void {
    const record = this.ofPlayer(playerId);
    if (record) this.update(record, { points: record.points + points, lastPlayed: roundId });
    this.#former = this.#former.map((former) =>
      former.id === playerId ? { ...former, points: former.points + points } : former,
    );
    this.#markChanged();
  }

  resetPoints(): void {
    for (const record of this.#records.values()) this.update(record, { points: 0 });
    this.#former = this.#former.map((record) => ({ ...record, points: 0 }));
  }

  /** Nobody could unmute an owner, so the room comes with that. */
  handOver({ seat, id }: SeatRecord): void {
    this.#owner = seat;
    this.setMuted(id, false);
  }

  remove(record: SeatRecord, cause: FormerRecord['cause']): void {
    const { seat, id, bot, house, points, namesake } = record;
    this.#records.delete(seat);
    this.#markChanged().removed.add(id);
    this.#present.delete(record);
    this.#returning.delete(record);
    this.#setFormer(withFormer(this.#former, { seat, id, bot, house, points, namesake, cause }));
    if (this.#owner !== seat) return;
    this.#owner = null;
    const people = [...this.present(), ...this.all()].filter(({ bot }) => !bot);
    const successor = this.#fittestHost(people) ?? people[0];
    if (successor) this.handOver(successor);
  }

  /** Drops a former member's name and points. Says whether there were any. */
  forget(playerId: string): boolean {
    const others = this.#former.filter(({ id }) => id !== playerId);
    if (others.length === this.#former.length) return false;
    this.#setFormer(others);
    return true;
  }

  arrive(record: SeatRecord, storedName: string): void {
    // The name that a present player has here may be newer than the stored one.
    if (record.leftAt !== null) this.#setName(record, storedName);
    this.update(record, { leftAt: null });
    this.#markChanged().arrived.add(record.id);
    this.#present.add(record);
    this.#returning.delete(record);
    // A program's bot owns only a room that it is the very first in, as its author's would be.
    const isFirst = this.#records.size === 1 && this.#former.length === 0;
    if (this.#owner === null && (!record.bot || (isFirst && !record.house))) this.handOver(record);
  }

  depart(record: SeatRecord): void {
    this.update(record, { leftAt: this.clock.now() });
    this.#present.delete(record);
    this.#returning.delete(record);
  }

  /** The name is empty if the player has been deleted. */
  playerOf({ id, house, namesake }: SeatRecord | FormerRecord): Player {
    return { id, name: numberedName(house?.name ?? this.#names.get(id) ?? '', namesake) };
  }

  /** Without the number that tells namesakes apart. */
  ownNameOf({ id }: SeatRecord): string {
    return this.#names.get(id) ?? '';
  }

  rename(record: SeatRecord, name: string): void {
    this.#setName(record, name);
    this.#markChanged().renamed.push({ id: record.id, name });
  }

  isBanned(playerId: string): boolean {
    return this.#banned.includes(playerId);
  }

  setBanned(playerId: string, banned: boolean): void {
    this.#banned = withId(this.#banned, playerId, banned);
    this.#markChanged();
  }

  isMuted(playerId: string): boolean {
    return this.#muted.includes(playerId);
  }

  setMuted(playerId: string, muted: boolean): void {
    this.#muted = withId(this.#muted, playerId, muted);
    this.#markChanged();
  }

  members(): Member[] {
    return this.all().map((record) => ({
      seat: record.seat,
      ...this.playerOf(record),
      bot: record.bot,
      ...(record.house && { builtIn: true }),
      online: record.leftAt === null,
      ready: record.ready,
      muted: this.isMuted(record.id),
      points: record.points,
      ...(record.team && { team: record.team }),
      ...(record.sittingOut && { sittingOut: true }),
    }));
  }

  formerMembers(): FormerMember[] {
    return this.#former.map((record) => ({
      seat: record.isSeatReused ? null : record.seat,
      ...this.playerOf(record),
      points: record.points,
      removed: this.isBanned(record.id),
    }));
  }

  /** The first person among them, or else the first program. Never one who is muted. */
  #fittestHost(candidates: SeatRecord[]): SeatRecord | undefined {
    const fit = candidates.filter(({ id, house }) => !house && !this.isMuted(id));
    return fit.find(({ bot }) => !bot) ?? fit[0];
  }

  #setFormer(former: FormerRecord[]): void {
    for (const record of this.#former) if (!former.includes(record)) this.#names.delete(record.id);
    this.#former = former;
    this.#markChanged();
  }

  #setName(record: SeatRecord, name: string): void {
    const others = this.all().filter((other) => other !== record);
    const taken = others.map((other) => this.playerOf(other).name);
    this.#names.set(record.id, name);
    this.update(record, { namesake: freeNamesake(name, taken) });
  }

  #isLongAway({ leftAt }: SeatRecord): boolean {
    return leftAt !== null && this.clock.now() - leftAt >= GRACE_MS;
  }

  #markChanged(): SeatChanges {
    return (this.#changes ??= noChanges());
  }
}

function withId(ids: readonly string[], id: string, isListed: boolean): string[] {
  const others = ids.filter((other) => other !== id);
  return isListed ? [...others, id].slice(-MOST_REMEMBERED_IDS) : others;
}
