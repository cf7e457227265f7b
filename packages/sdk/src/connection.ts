import type { Bye, ServerToClient } from '@sappers/protocol';
import { makeSecret } from './secret.ts';
import type { TransportFactory, Transport } from './transport.ts';

export type Status =
  | { readonly state: 'online' }
  /** `bye` is the server's reason, if it gave one. */
  | { readonly state: 'connecting' | 'reconnecting' | 'closed'; readonly bye: Bye | null };

interface ConnectionListener extends Omit<ServerToClient, 'bye'> {
  /** The status has changed to something other than online. */
  down: () => void;
}

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 1000;
/** A frozen server or a dead network closes nothing, and pings take 20 s to find that out. */
const ANSWER_TIMEOUT_MS = 5000;
/** Longer, since the server may have a room to load, and a whole class to let in first. */
const WELCOME_TIMEOUT_MS = 15_000;

/** Keeps one session connected, by opening a new transport whenever one is lost. */
export class Connection {
  status: Status = { state: 'connecting', bye: null };
  readonly #session = makeSecret();
  #transport: Transport | null = null;
  #failures = 0;
  /** Attempts that were never answered. A proxy may yet deliver one, which replaces a newer one. */
  #unanswered = 0;
  #retryTimer: ReturnType<typeof setTimeout> | undefined;
  /** Runs while a welcome or an answer is due, and starts again whenever something arrives. */
  #silenceTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly openTransport: TransportFactory,
    private readonly currentKey: () => string,
    private readonly listener: ConnectionListener,
  ) {
    this.#retryTimer = setTimeout(() => this.#open(), 0);
  }

  /** The transport, once the server has welcomed it. */
  get online(): Transport | null {
    return this.status.state === 'online' ? this.#transport : null;
  }

  /** While a command awaits its answer, a connection that stays silent is replaced. */
  expectAnswer(isDue: boolean): void {
    if (!this.online) return;
    if (!isDue) this.#clearSilenceTimer();
    else if (this.#silenceTimer === undefined) this.#startSilenceTimer();
  }

  reconnect(delayMs: number, bye: Bye | null = null): void {
    if (this.status.state === 'closed') return;
    this.#closeTransport();
    this.status = {
      state: this.status.state === 'connecting' ? 'connecting' : 'reconnecting',
      bye,
    };
    this.#retryTimer = setTimeout(() => this.#open(), delayMs);
    this.listener.down();
  }

  close(bye: Bye | null): void {
    if (this.status.state === 'closed') return;
    this.#closeTransport();
    this.status = { state: 'closed', bye };
    this.listener.down();
  }

  #open(): void {
    const { welcome, update, pointers, problem } = this.listener;
    this.#startSilenceTimer();
    this.#unanswered++;
    this.#transport = this.openTransport(
      { key: this.currentKey(), session: this.#session },
      {
        welcome: (message) => {
          this.#clearSilenceTimer();
          this.#failures = 0;
          this.#unanswered--;
          this.status = { state: 'online' };
          welcome(message);
        },
        update: (message) => {
          this.#heard();
          update(message);
        },
        pointers,
        problem: (message) => {
          this.#heard();
          problem(message);
        },
        bye: (bye) => this.#takeBye(bye),
        progress: () => this.#heard(),
        lost: () => this.#retry(null),
      },
    );
  }

  #takeBye(bye: Bye): void {
    if (!this.online) this.#unanswered--;
    if (bye.code === 'replaced' && this.#unanswered > 0) {
      this.#unanswered--;
      this.#retry(null);
    } else if (bye.retry) this.#retry(bye);
    else this.close(bye);
  }

  /** The jitter keeps a whole server's clients from coming back in the same instant. */
  #retry(bye: Bye | null): void {
    const longest = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.reconnect(longest * (0.5 + Math.random() / 2), bye);
  }

  #heard(): void {
    if (this.#silenceTimer !== undefined) this.#startSilenceTimer();
  }

  #startSilenceTimer(): void {
    clearTimeout(this.#silenceTimer);
    const timeoutMs = this.online ? ANSWER_TIMEOUT_MS : WELCOME_TIMEOUT_MS;
    this.#silenceTimer = setTimeout(() => this.#retry(null), timeoutMs);
  }

  #clearSilenceTimer(): void {
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = undefined;
  }

  #closeTransport(): void {
    this.#clearSilenceTimer();
    clearTimeout(this.#retryTimer);
    this.#transport?.close();
    this.#transport = null;
  }
}
