import type { Seat } from '@sappers/model';
import { isTry } from '@sappers/protocol';
import type { Details } from '../details.ts';
import { matchUnderWay } from '../match/table.ts';
import type { Seats } from '../members/seats.ts';
import type { Clock } from '../services.ts';
import type { StoredDetails } from '../stored.ts';
import type { RoundLifecycle } from './lifecycle.ts';

const HOST_IDLE_MS = 20_000;
// Both leave time to load the page and make the board, within 10 s of a press on Quick play.
const QUICK_LOBBY_MS = 5000;
const QUICK_RESULT_MS = 8000;
/** Otherwise bots would play all night against a tab that was left open. */
const MOST_IDLE_ROUNDS = 3;

/** Whether quick play opened the room, and its host hasn't since made it their own. */
export const runsItself = (details: StoredDetails): boolean =>
  details.quickPlay === true && details.public && !details.teams && !details.matchPlan;

/**
 * Says when a round starts with no word from the host: a try at once, quick play after a few
 * seconds, and any other public room if its host is idle, since strangers can't call them back.
 */
export class AutoStart {
  #startsAt: number | null = null;
  #hasChanged = false;
  /** Rounds in a row in which no person moved. */
  #idleRounds = 0;
  #hasFailed = false;

  constructor(
    private readonly lifecycle: RoundLifecycle,
    private readonly seats: Seats,
    private readonly details: Details,
    private readonly clock: Clock,
  ) {}

  get startsAt(): number | null {
    return this.#startsAt;
  }

  /** Call it after any change. */
  update(): void {
    const isWanted = this.#waiting().length > 0;
    this.#set(isWanted ? (this.#startsAt ?? this.clock.now() + this.#waitMs()) : null);
  }

  /** The host has done something, so they aren't idle. */
  noteHost(): void {
    if (!runsItself(this.details.current)) this.#set(null);
  }

  /** Somebody has come in, and wants to play. */
  noteArrival(): void {
    this.#idleRounds = 0;
  }

  /** Runs `start` if the time has come. If it gives a refusal, the wait begins again. */
  startIfDue(start: (players: Seat[]) => unknown): void {
    this.update();
    if (this.clock.now() < (this.#startsAt ?? Infinity)) return;
    const { round } = this.lifecycle;
    const hasMoved = this.#players().some((seat) => round.movesOf(seat) > 0);
    this.#idleRounds = hasMoved ? 0 : this.#idleRounds + Number(round.phase === 'ended');
    this.#set(null);
    this.#hasFailed = start(this.#players()) !== null;
  }

  /** Whether `startsAt` has changed since the last call. */
  takeChanges(): boolean {
    const hasChanged = this.#hasChanged;
    this.#hasChanged = false;
    return hasChanged;
  }

  /** Those for whom a round should start. None if it can't, or if too few want it. */
  #waiting(): Seat[] {
    const { lifecycle, details } = this;
    if (!lifecycle.isBetweenRounds) return [];
    if (isTry(lifecycle.header.origin)) return lifecycle.phase === 'lobby' ? this.#players() : [];
    if (runsItself(details.current)) return this.#isResting() ? [] : this.#players();
    return details.current.public && !matchUnderWay(details.current) ? this.#readyGuests() : [];
  }

  #waitMs(): number {
    if (isTry(this.lifecycle.header.origin)) return this.#hasFailed ? QUICK_LOBBY_MS : 0;
    if (!runsItself(this.details.current)) return HOST_IDLE_MS;
    return this.lifecycle.phase === 'lobby' ? QUICK_LOBBY_MS : QUICK_RESULT_MS;
  }

  /** Those who are here to play: people, and programs that somebody runs. */
  #players(): Seat[] {
    const present = this.seats.present();
    return present.flatMap(({ seat, house, sittingOut }) => (house || sittingOut ? [] : seat));
  }

  /** Whether nobody has moved for so many rounds that the room waits for a sign of life. */
  #isResting(): boolean {
    const { round } = this.lifecycle;
    const isKeen = (seat: Seat): boolean =>
      round.movesOf(seat) > 0 || this.seats.get(seat)?.ready === true;
    const isIdle = round.phase === 'ended' && !this.#players().some(isKeen);
    return isIdle && this.#idleRounds + 1 >= MOST_IDLE_ROUNDS;
  }

  /** The guests who want to play, if they are at least half of all guests and a round can start. */
  #readyGuests(): Seat[] {
    const { lifecycle, seats } = this;
    if (!lifecycle.round.mode.competitive) return [];
    const host = seats.host();
    const guests = seats
      .peoplePresent()
      .filter(({ seat, sittingOut }) => seat !== host && !sittingOut);
    const ready = guests.filter((guest) => guest.ready);
    const canStart = lifecycle.canStartWith(lifecycle.lineUp());
    return canStart && 2 * ready.length >= guests.length ? ready.map(({ seat }) => seat) : [];
  }

  #set(time: number | null): void {
    this.#hasChanged ||= time !== this.#startsAt;
    this.#startsAt = time;
  }
}
