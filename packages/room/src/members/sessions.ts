import type { Seat } from '@sappers/model';
import type { RefusalCode } from '@sappers/protocol';
import type { CountEntry } from '../stored.ts';

/** Past this many, a seat's least recently used session is forgotten, and counts from 0 again. */
const SESSIONS_PER_SEAT = 16;
/** A client has at most this many commands in flight, so it has heard of older refusals. */
const REFUSAL_MEMORY = 100;

export interface Session {
  /** The counter of the last command that was answered. */
  ack: number;
  refused: { n: number; code: RefusalCode }[];
}

/** Remembers how far each session has counted, so that a resent command does nothing. */
export class Sessions {
  readonly #bySeat = new Map<Seat, Map<string, Session>>();
  readonly #changes: CountEntry[] = [];

  constructor(stored: readonly CountEntry[]) {
    for (const entry of stored) this.#apply(entry);
  }

  find(seat: Seat, sessionId: string): Session {
    return this.#bySeat.get(seat)?.get(sessionId) ?? { ack: 0, refused: [] };
  }

  count(entry: CountEntry): void {
    this.#apply(entry);
    this.#changes.push(entry);
  }

  /** What has been counted since the last call. */
  takeChanges(): CountEntry[] {
    return this.#changes.splice(0);
  }

  /** The fewest entries that, counted in order, give these seats' sessions back. */
  save(seats: Iterable<Seat>): CountEntry[] {
    const entries: CountEntry[] = [];
    for (const seat of seats) {
      for (const [sessionId, { ack, refused }] of this.#bySeat.get(seat) ?? []) {
        for (const { n, code } of refused) entries.push([seat, sessionId, n, code]);
        if (refused.at(-1)?.n !== ack) entries.push([seat, sessionId, ack, null]);
      }
    }
    return entries;
  }

  #apply([seat, sessionId, n, code]: CountEntry): void {
    const session = this.find(seat, sessionId);
    session.ack = n;
    if (code) session.refused.push({ n, code });
    if ((session.refused[0]?.n ?? n) <= n - REFUSAL_MEMORY) session.refused.shift();

    const sessions = this.#bySeat.get(seat) ?? new Map<string, Session>();
    // The usual case, a seat's only session, has no order to keep.
    if (sessions.size === 1 && sessions.has(sessionId)) return;
    this.#bySeat.set(seat, sessions);
    // A map keeps its order of insertion, so this leaves the least recently used in front.
    sessions.delete(sessionId);
    sessions.set(sessionId, session);
    const [stalest] = sessions.keys();
    if (sessions.size > SESSIONS_PER_SEAT && stalest !== undefined) sessions.delete(stalest);
  }
}
