import type { Cause, Command, Refusal, RefusalCode, StampedCommand } from '@sappers/protocol';

/** `closed` means that the client closed before it heard the answer. */
export type Answer =
  | { readonly ok: true }
  | {
      readonly ok: false;
      readonly code: RefusalCode | 'closed';
      readonly message: string;
      readonly cause?: Cause;
    };

export const CLOSED = { ok: false, code: 'closed', message: 'The connection is closed.' } as const;

const answerOf = ({ code, message, cause }: Refusal): Answer => ({
  ok: false,
  code,
  message,
  ...(cause && { cause }),
});

export interface Queued {
  readonly command: Command;
  readonly round: number;
  /** Whether it may be drawn from the look-ahead, as things stood when it was made. */
  readonly mayDraw: boolean;
  readonly settle: (answer: Answer) => void;
  /** When it was last sent. */
  sentAt?: number;
}

/** The server's default budget is 40 a second, in bursts of 120. */
const MOST_IN_FLIGHT = 100;
const RESEND_INTERVAL_MS = 30;
const BACK_OFF_MS = 250;
const ROUND_TRIPS_KEPT = 5;

/** Keeps commands, in order, until the server has answered them. */
export class Outbox {
  readonly queued: Queued[] = [];
  #acknowledged = 0;
  #sent = 0;
  #roundTrips: number[] = [];
  #write: ((command: StampedCommand) => void) | null = null;
  #resendTimer: ReturnType<typeof setTimeout> | undefined;

  /** The counter of the oldest command that awaits its answer. */
  get oldest(): number {
    return this.#acknowledged + 1;
  }

  /** The median wait for the last few answers. Null before the first. */
  get roundTripMs(): number | null {
    const sorted = this.#roundTrips.toSorted((a, b) => a - b);
    return sorted[(sorted.length - 1) >> 1] ?? null;
  }

  add(entry: Queued): void {
    this.queued.push(entry);
    this.#flush();
  }

  /** On a new connection: settles what the server has, and sends the rest again. */
  resume(ack: number, refused: readonly Refusal[], write: (command: StampedCommand) => void): void {
    this.answer(ack, refused);
    // Continue from the server's counter, even if it is lower because the session was forgotten.
    this.#acknowledged = ack;
    this.#write = write;
    this.#flush();
  }

  pause(): void {
    clearTimeout(this.#resendTimer);
    this.#resendTimer = undefined;
    this.#write = null;
    this.#sent = 0;
  }

  answer(ack: number, refused: readonly Refusal[]): void {
    // An answer that comes with a welcome has waited for the reconnect too.
    const sentAt = this.#write ? this.queued[ack - this.oldest]?.sentAt : undefined;
    if (sentAt !== undefined)
      this.#roundTrips = [...this.#roundTrips, performance.now() - sentAt].slice(-ROUND_TRIPS_KEPT);
    while (this.#acknowledged < ack && this.queued.length > 0) {
      const n = ++this.#acknowledged;
      const refusal = refused.find((candidate) => candidate.n === n);
      this.#sent = Math.max(this.#sent - 1, 0);
      this.queued.shift()?.settle(refusal ? answerOf(refusal) : { ok: true });
    }
    this.#flush();
  }

  /** The server dropped command `n` and all after it. Resends them one by one, after a pause. */
  slowDown(n: number): void {
    this.#sent = Math.max(Math.min(this.#sent, n - this.#acknowledged - 1), 0);
    this.#resendAfter(BACK_OFF_MS);
  }

  abandon(): void {
    this.pause();
    for (const { settle } of this.queued.splice(0)) settle(CLOSED);
  }

  #flush(): void {
    if (this.#resendTimer !== undefined) return;
    while (this.#sendNext());
  }

  #resendAfter(delayMs: number): void {
    clearTimeout(this.#resendTimer);
    this.#resendTimer = setTimeout(() => {
      this.#resendTimer = undefined;
      if (this.#sendNext()) this.#resendAfter(RESEND_INTERVAL_MS);
    }, delayMs);
  }

  #sendNext(): boolean {
    const next = this.queued[this.#sent];
    if (!next || !this.#write || this.#sent >= MOST_IN_FLIGHT) return false;
    this.#sent++;
    next.sentAt = performance.now();
    this.#write({ ...next.command, n: this.#acknowledged + this.#sent, round: next.round });
    return true;
  }
}
