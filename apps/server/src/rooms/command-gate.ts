import { because } from '@sappers/protocol';
import type { ConnectionId, Received, RoomInput, Visitor } from '@sappers/room';
import { LRUCache } from 'lru-cache';

const MOST_STRIKES = 3;
const REFUSAL = {
  code: 'invalid',
  ...because('command-failed', { times: MOST_STRIKES }),
} as const;

/** How often each command has brought its room down. It outlives the rooms. */
export type Strikes = LRUCache<string, number>;

export const newStrikes = (): Strikes => new LRUCache({ max: 10_000, ttl: 10 * 60 * 1000 });

export interface Arrival {
  readonly connection: ConnectionId;
  readonly visitor: Visitor;
  readonly received: Received;
}

/**
 * Passes commands to a room. One that makes the room fail is sent again by its client, and would do
 * so for ever. So the commands of a failed commit are then tried one to a commit, and one that keeps
 * failing alone is refused.
 */
export class CommandGate {
  /** While a suspect is being tried, it and the commands behind it. */
  readonly #waiting: Arrival[] = [];
  #passed: Arrival[] = [];

  /** `publish` resolves once all that the room has taken is stored, or has failed. */
  constructor(
    private readonly roomId: string,
    private readonly room: Pick<RoomInput, 'receive'>,
    private readonly strikes: Strikes,
    private readonly publish: () => Promise<void>,
  ) {}

  receive(arrival: Arrival): void {
    if (this.#waiting.length === 0 && this.#strikesOf(arrival) === 0) this.#pass(arrival);
    else if (this.#waiting.push(arrival) === 1) void this.#passInTurn();
  }

  /** The commands that the room has been given since the last call. */
  takePassed(): Arrival[] {
    const passed = this.#passed;
    this.#passed = [];
    return passed;
  }

  /** These commands failed together, and not because the store was down. */
  blame(arrivals: readonly Arrival[]): void {
    for (const arrival of arrivals) {
      const strikes = this.#strikesOf(arrival);
      const counts = strikes === 0 || arrivals.length === 1;
      if (counts) this.strikes.set(this.#keyOf(arrival), strikes + 1);
    }
  }

  async #passInTurn(): Promise<void> {
    for (let next = this.#waiting[0]; next; next = this.#waiting[0]) {
      const strikes = this.#strikesOf(next);
      if (strikes > 0) await this.publish();
      const { n } = next.received;
      this.#pass(strikes < MOST_STRIKES ? next : { ...next, received: { n, refusal: REFUSAL } });
      if (strikes > 0) await this.publish();
      this.#waiting.shift();
    }
  }

  #pass(arrival: Arrival): void {
    this.#passed.push(arrival);
    this.room.receive(arrival.connection, arrival.received);
  }

  #strikesOf(arrival: Arrival): number {
    return this.strikes.size === 0 ? 0 : (this.strikes.get(this.#keyOf(arrival)) ?? 0);
  }

  #keyOf({ visitor, received }: Arrival): string {
    return `${this.roomId} ${visitor.player.id} ${visitor.session} ${received.n}`;
  }
}
