import type { Seat } from '@sappers/model';
import type { Details } from '../details.ts';
import { matchUnderWay } from '../match/table.ts';
import type { Seats } from '../members/seats.ts';
import type { Clock } from '../services.ts';
import type { RoundLifecycle } from './lifecycle.ts';

const HOST_IDLE_MS = 20_000;

/** In a public room, strangers can't call the host back. So if the host is idle, the round starts. */
export class AutoStart {
  #startsAt: number | null = null;
  #hasChanged = false;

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
    const isWanted = this.waitingGuests().length > 0;
    this.#set(isWanted ? (this.#startsAt ?? this.clock.now() + HOST_IDLE_MS) : null);
  }

  /** The host has done something, or the start has failed. The wait begins again. */
  postpone(): void {
    this.#set(null);
  }

  /** The guests who want to play, if they are at least half of all guests and a round can start. */
  waitingGuests(): Seat[] {
    const { lifecycle, seats } = this;
    const { round, isBetweenRounds } = lifecycle;
    const { public: isPublic, quickPlay } = this.details.current;
    if (!isPublic || !round.mode.competitive || !isBetweenRounds) return [];
    if (matchUnderWay(this.details.current)) return [];

    const host = seats.host();
    const guests = seats
      .peoplePresent()
      .filter(({ seat, sittingOut }) => seat !== host && !sittingOut);
    const waiting = guests.filter(({ seat, ready }) => ready || (quickPlay && !round.player(seat)));
    const canStart = lifecycle.sidesOf(lifecycle.lineUp()) >= lifecycle.sidesNeeded();
    return canStart && 2 * waiting.length >= guests.length ? waiting.map(({ seat }) => seat) : [];
  }

  /** Whether `startsAt` has changed since the last call. */
  takeChanges(): boolean {
    const hasChanged = this.#hasChanged;
    this.#hasChanged = false;
    return hasChanged;
  }

  #set(time: number | null): void {
    this.#hasChanged ||= time !== this.#startsAt;
    this.#startsAt = time;
  }
}
