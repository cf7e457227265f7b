import { setTimeout as delay } from 'node:timers/promises';
import type { Cell, Random } from '@sappers/model';
import { seededRandom } from '../sampling.ts';
import type { Contender, Player } from './contender.ts';
import type { GamePlan } from './game-plan.ts';

const ROOMS_OPENED_AT_ONCE = 25;
/** A move that hasn't arrived this long after the last was sent counts as never arriving. */
const PATIENCE_MS = 3000;
const FAST_FORWARD_BURST = 10_000;

/** Times in milliseconds, each from a move's scheduled send. */
export interface Timings {
  /** To its real send. */
  readonly late: number[];
  /** To a teammate's receipt. */
  readonly receipts: number[];
  /** To its sender's answer, for those who listen. */
  readonly answers: number[];
}

interface Seat {
  readonly player: Player;
  sent: number;
  /** Only for a listener: moves that it has yet to hear of, and its own that await an answer. */
  readonly awaited: Map<Cell, number>;
  readonly unanswered: { n: number; at: number }[];
}

interface Table {
  readonly key: string;
  readonly seats: Seat[];
  played: number;
}

const noTimings = (): Timings => ({ late: [], receipts: [], answers: [] });

/**
 * Rooms full of players on one server. In each, the last two to join decode what they receive:
 * a server writes to them last, and one of them is a teammate of every sender.
 */
export class Crowd {
  readonly tables: Table[] = [];
  readonly #random: Random = seededRandom('the schedule');
  #timings = noTimings();

  constructor(
    readonly contender: Contender,
    private readonly plan: GamePlan,
    private readonly roomSize: number,
  ) {}

  async growTo(rooms: number): Promise<void> {
    while (this.tables.length < rooms) {
      const length = Math.min(rooms - this.tables.length, ROOMS_OPENED_AT_ONCE);
      await Promise.all(Array.from({ length }, () => this.#openTable()));
    }
  }

  /** Sends moves at random times that are fixed in advance, whatever the server does. */
  async play(movesPerSecond: number, seconds: number): Promise<Timings> {
    const timings = (this.#timings = noTimings());
    const gap = (): number => (-1000 * Math.log((this.#random(1e9) + 1) / 1e9)) / movesPerSecond;
    const start = performance.now();
    for (let at = start + gap(); at < start + seconds * 1000; at += gap()) {
      while (performance.now() < at) await delay(at - performance.now());
      const table = this.tables[this.#random(this.tables.length)];
      if (table) this.#move(table, at);
      timings.late.push(performance.now() - at);
    }
    await this.#settle();
    return timings;
  }

  /** Plays each room on to the given number of moves, as fast as the server takes them. */
  async fastForward(goalOf: (room: number) => number): Promise<void> {
    const burst = Math.ceil(FAST_FORWARD_BURST / this.tables.length);
    while (this.tables.some(({ played }, room) => played < goalOf(room))) {
      const { receipts } = (this.#timings = noTimings());
      for (const [room, table] of this.tables.entries()) {
        const goal = Math.min(table.played + burst, goalOf(room));
        while (table.played < goal) this.#move(table, performance.now());
      }
      await this.#settle(10 * PATIENCE_MS);
      if (receipts.includes(Infinity)) throw new Error('Moves have gone missing.');
    }
  }

  leave(): void {
    for (const { player } of this.tables.flatMap(({ seats }) => seats)) player.wire.close();
  }

  async stop(): Promise<void> {
    await this.contender.process.stop();
    this.leave();
  }

  async #openTable(): Promise<void> {
    const key = await this.contender.createRoom(this.plan.room);
    const seats: Seat[] = [];
    while (seats.length < this.roomSize) {
      const player = await this.contender.join(key);
      seats.push({ player, sent: 0, awaited: new Map(), unanswered: [] });
    }
    for (const seat of seats.slice(-2)) this.#listen(seat);
    const table = { key, seats, played: 0 };
    this.tables.push(table);
    // The first reveal opens the start, wherever it is aimed, so no other move may overtake it.
    this.#move(table, performance.now());
    await this.#settle(PATIENCE_MS, [table]);
  }

  #listen({ player, awaited, unanswered }: Seat): void {
    player.ears = {
      changed: (cell) => {
        const at = awaited.get(cell);
        if (at === undefined) return;
        awaited.delete(cell);
        this.#timings.receipts.push(performance.now() - at);
      },
      answered: (n) => {
        while (unanswered[0] && unanswered[0].n <= n) {
          this.#timings.answers.push(performance.now() - unanswered[0].at);
          unanswered.shift();
        }
      },
    };
  }

  #move(table: Table, at: number): void {
    const { seats } = table;
    const move = this.plan.moves[table.played++];
    const sender = seats[this.#random(seats.length)];
    if (!move || !sender) throw new Error('The board is too small for this many moves.');
    const n = ++sender.sent;
    const listener = seats.findLast((seat) => seat !== sender) ?? sender;
    listener.awaited.set(move.cell, at);
    if (sender.player.ears) sender.unanswered.push({ n, at });
    sender.player.play({ ...move, n, round: 1 });
  }

  async #settle(patience = PATIENCE_MS, tables = this.tables): Promise<void> {
    const listeners = tables.flatMap(({ seats }) => seats.slice(-2));
    const giveUpAt = performance.now() + patience;
    while (listeners.some(({ awaited }) => awaited.size > 0) && performance.now() < giveUpAt)
      await delay(5);
    for (const { awaited } of listeners) {
      for (let lost = 0; lost < awaited.size; lost++) this.#timings.receipts.push(Infinity);
      awaited.clear();
    }
  }
}
