import { COUNTDOWN_MS, type Seat } from '@sappers/model';
import type { Seats } from '../members/seats.ts';
import type { Clock } from '../services.ts';
import type { RoundLifecycle } from './lifecycle.ts';

/** A running round with no moves stores a heartbeat this often, so a crash can be dated... */
const HEARTBEAT_MS = 1000;
/** ...or after this share of the time since its last move, so that an idle one costs next to nothing. */
const HEARTBEAT_SHARE = 1 / 16;
/** If a timer rings this late, the process has been frozen, and nobody could play. */
const FROZEN_MS = 3000;
/** How long a competitive round waits for its players after an outage. */
const WAIT_MS = 10_000;
/** A client resends its moves as soon as it is back. Later ones were made in the pause, and wait. */
const RESEND_MS = 2000;
/** A reconnect takes less than this, and shouldn't cost a co-op player their best time. */
const BRIEF_ABSENCE_MS = 1500;

/** Keeps a round's clock to the time in which it can be played, by pausing and resuming it. */
export class Timekeeper {
  #aliveAt: number;
  #heartbeatAt: number;
  #hasHeartbeat = false;
  /** Whether a co-op round stays paused although somebody is there. */
  #isHeld = false;
  #dueAt: number | null = null;
  /** When this process paused the round, or found it paused. */
  #noticedAt: number;
  /** In a competitive pause: when somebody was first there to wait. In co-op: when the last left. */
  #waitingSince: number | null = null;
  /** In a competitive pause: when each seat sent its first move. */
  readonly #firstMoveAt = new Map<Seat, number>();

  constructor(
    private readonly lifecycle: RoundLifecycle,
    private readonly seats: Seats,
    private readonly clock: Clock,
  ) {
    this.#aliveAt = this.#heartbeatAt = this.#noticedAt = clock.now();
  }

  /** When the room was last known to be running. */
  get aliveAt(): number {
    return this.#aliveAt;
  }

  /** When `catchUp` and `update` next have something to do. */
  get dueAt(): number | null {
    return this.#dueAt;
  }

  /**
   * Whether a move counts now, from a connection that was made at this time. In a pause each seat
   * has one chance to resend, so that connecting again buys no more moves on a stopped clock.
   */
  admitMove(seat: Seat | null, joinedAt: number): boolean {
    const { round, pause } = this.lifecycle;
    if (seat === null || !pause || !round.isLive || !round.mode.competitive) return true;
    const now = this.clock.now();
    const firstMoveAt = this.#firstMoveAt.get(seat) ?? now;
    this.#firstMoveAt.set(seat, firstMoveAt);
    return now - Math.min(Math.max(joinedAt, this.#noticedAt), firstMoveAt) < RESEND_MS;
  }

  /** Stops the round's clock as of a time, if it has one. A countdown will begin again. */
  pause(at: number): void {
    const { lifecycle } = this;
    const { phase, startedAt, lastMoveAt, players } = lifecycle.round;
    // A move that counts at the pause came after every stored one, and must not tie with a finish.
    const since = Math.max(
      at,
      lastMoveAt,
      ...players.map(({ finishedAt }) => (finishedAt ?? 0) + 1),
    );
    const countdownStart = (startedAt ?? at) - COUNTDOWN_MS;
    lifecycle.apply({ type: 'pause', at: phase === 'countdown' ? countdownStart : since });
    if (lifecycle.pause) lifecycle.resumeAt(null);
    this.#noticedAt = this.clock.now();
    this.#waitingSince = null;
    this.#firstMoveAt.clear();
  }

  /** Pauses a co-op round that is under way, until it is let go or replaced. */
  hold(isHeld: boolean): void {
    this.#isHeld = isHeld;
    if (isHeld) this.pause(this.clock.now());
  }

  /** Call it before any change. It lets every deadline that has come take its effect. */
  catchUp(): void {
    const now = this.clock.now();
    if (now - (this.#dueAt ?? now) > FROZEN_MS) this.pause(this.#aliveAt);
    this.#aliveAt = now;
    const until = this.lifecycle.pause?.until ?? Infinity;
    if (until <= now) this.#resume(until);
    this.lifecycle.catchUp();
  }

  /** Call it after any change. `isAttended` says whether anybody is there, if only to watch. */
  update(isAttended: boolean): void {
    const { round } = this.lifecycle;
    const waitEnd = round.mode.competitive ? this.#awaitPlayers(isAttended) : this.#followCoop();
    const times = [waitEnd, this.#beat(), round.deadline].filter((time) => time !== null);
    this.#dueAt = times.length > 0 ? Math.min(...times) : null;
  }

  /** Whether a heartbeat has fallen due since the last call. */
  takeChanges(): boolean {
    const hasHeartbeat = this.#hasHeartbeat;
    this.#hasHeartbeat = false;
    return hasHeartbeat;
  }

  /** Gives the time at which the pause moves on by itself. */
  #awaitPlayers(isAttended: boolean): number | null {
    const { round, pause } = this.lifecycle;
    const now = this.clock.now();
    this.#waitingSince = pause && isAttended ? (this.#waitingSince ?? now) : null;
    if (pause?.until !== null || this.#waitingSince === null) return pause?.until ?? null;

    const waitEnd = this.#waitingSince + WAIT_MS;
    const playing = round.players.filter(({ status }) => status === 'playing');
    if (now < waitEnd && !playing.every(({ seat }) => this.seats.isPresent(seat))) return waitEnd;
    if (round.phase === 'countdown') this.#resume(now);
    else this.lifecycle.resumeAt(now + COUNTDOWN_MS);
    return this.lifecycle.pause?.until ?? null;
  }

  /** A co-op clock runs while somebody has a seat and is there. Gives the time at which it stops. */
  #followCoop(): number | null {
    const { round, pause } = this.lifecycle;
    const now = this.clock.now();
    const isEmpty = round.isLive && !this.seats.hasPlayerPresent();
    this.#isHeld &&= pause !== null;
    if (pause && !isEmpty && !this.#isHeld) this.#resume(now);
    this.#waitingSince = isEmpty && !pause ? (this.#waitingSince ?? now) : null;
    if (this.#waitingSince === null) return null;
    if (now < this.#waitingSince + BRIEF_ABSENCE_MS) return this.#waitingSince + BRIEF_ABSENCE_MS;
    this.pause(this.#waitingSince);
    return null;
  }

  /** Gives the time of the next heartbeat. */
  #beat(): number | null {
    const { isLive, pausedAt } = this.lifecycle.round;
    if (!isLive || pausedAt !== null) return null;
    const due = this.#nextHeartbeat();
    if (due > this.#aliveAt) return due;
    this.#hasHeartbeat = true;
    this.#heartbeatAt = this.#aliveAt;
    return this.#nextHeartbeat();
  }

  #nextHeartbeat(): number {
    const { round } = this.lifecycle;
    // A move is as good as a heartbeat.
    const last = Math.max(this.#heartbeatAt, round.lastMoveAt);
    let due = last + Math.ceil(Math.max(HEARTBEAT_MS, (last - round.lastMoveAt) * HEARTBEAT_SHARE));
    // A pause that was dated before a freeze's end would refuse a move that was made after it.
    for (const { frozenUntil } of round.mode.competitive ? round.players : [])
      if (frozenUntil !== null && frozenUntil > last) due = Math.min(due, frozenUntil);
    return due;
  }

  #resume(at: number): void {
    this.lifecycle.apply({ type: 'resume', at });
    this.#heartbeatAt = at;
  }
}
