// Bare sockets, since a hundred whole clients in one process would delay each other.
import { PROTOCOL_VERSION } from '@sappers/protocol';
import type { ClientToServer, Command, RoomEvent, ServerToClient } from '@sappers/protocol';
import { makeSecret } from '@sappers/sdk';
import { io, type Socket } from 'socket.io-client';

/** Three moves a second on average, as a good player makes. */
const nextMoveMs = (): number => 167 + Math.random() * 333;

/** A move, and the score that its player had after it. */
interface Scored {
  readonly round: number;
  readonly seat: number;
  readonly score: number;
}

/** Notes when each byte and each score arrives. */
export class Viewer {
  readonly welcomed: Promise<void>;
  readonly podium: Promise<void>;
  protected readonly socket: Socket<ServerToClient, ClientToServer>;
  protected seat = 0;
  protected round = 1;
  readonly #arrivals: { at: number; bytes: number }[] = [];
  readonly #scores: (Scored & { at: number })[] = [];
  readonly #firstRound = { from: Infinity, to: Infinity };

  constructor(url: string, key: string, asks: object) {
    const auth = {
      protocol: PROTOCOL_VERSION,
      token: makeSecret(),
      session: makeSecret(),
      ...asks,
    };
    const options = { transports: ['websocket'], forceNew: true, reconnection: false };
    this.socket = io(url, { ...options, auth, query: { key } });
    this.socket.io.engine.on('data', (data) => {
      this.#arrivals.push({ at: performance.now(), bytes: Buffer.byteLength(String(data)) });
    });
    this.socket.on('bye', ({ message }) => {
      throw new Error(message);
    });
    this.welcomed = new Promise((resolve) => {
      this.socket.on('welcome', ({ snapshot }) => {
        this.seat = snapshot.seat ?? 0;
        resolve();
      });
    });
    this.podium = new Promise((resolve) => {
      this.socket.on('update', ({ events }) => {
        for (const event of events) this.hear(event);
        if (events.some((event) => event.type === 'match' && event.match?.ending)) resolve();
      });
    });
  }

  close(): void {
    this.socket.off().disconnect();
  }

  /** When this viewer first heard of that score, or of a higher one. */
  timeOfScore({ round, seat, score }: Scored): number {
    const heard = this.#scores.find(
      (one) => one.round === round && one.seat === seat && one.score >= score,
    );
    return heard?.at ?? Infinity;
  }

  /** In KB a second, from the moment that the first round runs until its result is in. */
  firstRoundRate(): number {
    const { from, to } = this.#firstRound;
    return this.#bytesIn(from, to) / (to - from);
  }

  /** In KB. */
  fullestSecond(): number {
    return Math.max(...this.#arrivals.map(({ at }) => this.#bytesIn(at, at + 1000))) / 1000;
  }

  protected hear(event: RoomEvent): void {
    const at = performance.now();
    if (event.type === 'round') this.round = event.round.id;
    if (event.type === 'round' && this.round === 1) {
      if (event.round.phase === 'running') this.#firstRound.from = this.#arrivals.at(-1)?.at ?? at;
      if (event.round.phase === 'ended') this.#firstRound.to = at;
    }
    // Only a watcher's are needed, and keeping a hundred players' would slow this process.
    if (this.seat !== 0) return;
    for (const { seat, score } of progressIn(event))
      this.#scores.push({ round: this.round, seat, score, at });
  }

  #bytesIn(from: number, to: number): number {
    return this.#arrivals.reduce(
      (sum, { at, bytes }) => sum + (at >= from && at <= to ? bytes : 0),
      0,
    );
  }
}

/** Clears its board by the look-ahead alone, one move at a time. */
export class Racer extends Viewer {
  readonly moves: (Scored & { sentAt: number })[] = [];
  /** The hidden cells that are known to be safe. */
  readonly #safe = new Set<number>();
  #counter = 0;
  #sentAt: number | null = null;
  /** Until its cells have come, a score of this racer's may be an older one. */
  #hasOpened = false;
  #timer = setTimeout(() => this.#move(), nextMoveMs());

  constructor(url: string, key: string) {
    super(url, key, { lookahead: true });
  }

  send(command: Command): void {
    this.socket.emit('command', { ...command, n: ++this.#counter, round: this.round });
  }

  override close(): void {
    clearTimeout(this.#timer);
    super.close();
  }

  protected override hear(event: RoomEvent): void {
    super.hear(event);
    const own = progressIn(event).find(({ seat }) => seat === this.seat);
    if (own && this.#sentAt !== null && this.#hasOpened) {
      this.moves.push({
        round: this.round,
        seat: this.seat,
        score: own.score,
        sentAt: this.#sentAt,
      });
      this.#sentAt = null;
    }
    if (event.type === 'round' && event.round.phase !== 'running') {
      this.#safe.clear();
      this.#sentAt = null;
    }
    if (event.type === 'ahead') for (const cell of cellsIn(event.numbers)) this.#safe.add(cell);
    if (event.type === 'cells' && typeof event.changes !== 'string') {
      for (const cell of cellsIn(event.changes)) this.#safe.delete(cell);
      this.#hasOpened = true;
    }
  }

  #move(): void {
    this.#timer = setTimeout(() => this.#move(), nextMoveMs());
    const [cell] = this.#safe;
    if (cell === undefined || this.#sentAt !== null) return;
    this.#sentAt = performance.now();
    this.#hasOpened = false;
    this.send({ type: 'reveal', cell });
  }
}

function progressIn(event: RoomEvent): { seat: number; score: number }[] {
  if (event.type === 'progress') return [event.player];
  return event.type === 'round' ? event.round.players : [];
}

/** The list runs cell, face, cell, face and so on. */
const cellsIn = (list: readonly number[]): number[] => list.filter((_, nth) => nth % 2 === 0);
