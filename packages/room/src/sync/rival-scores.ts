import type { Change, Round, Seat } from '@sappers/model';
import type { RoundChanges } from '../round/lifecycle.ts';
import type { RoomServices } from '../services.ts';
import { encodeEvent, isCrowded, joinEvents } from './round-events.ts';

/** The wait grows with the crowd, so that a player hears at most 100 scores a second. */
const WAIT_MS_PER_PLAYER = 10;

/**
 * In a crowded competitive round, every score sent to every player would swamp a phone. So players
 * hear their own at once and the others' now and then. Watchers hear all of them at once.
 */
export class RivalScores {
  readonly #held = new Set<Seat>();
  #isWaiting = false;
  #isDue = false;

  /** `onDue` is called when `encode` has held scores to give. */
  constructor(
    private readonly sleep: RoomServices['sleep'],
    private readonly onDue: () => void,
  ) {}

  /** Call it once in each flush. Gives the events for a seat, or for a watcher, joined by commas. */
  encode(round: Round, { events }: RoundChanges): (seat: Seat | null) => string {
    // A new phase sends the whole round.
    const hasNewPhase = events.some(({ type }) => type === 'phase');
    if (hasNewPhase) this.#held.clear();
    if (hasNewPhase || !isCrowded(round)) return () => '';

    const eventOn = (seat: Seat): string => {
      const player = round.player(seat);
      return player ? encodeEvent({ type: 'progress', player }) : '';
    };
    const fresh = new Map(events.flatMap(scorerIn).map((seat) => [seat, eventOn(seat)]));
    for (const seat of fresh.keys()) this.#held.add(seat);
    const forWatchers = joinEvents(...fresh.values());
    const due = joinEvents(...this.#takeDue(round.players.length).map(eventOn));
    return (seat) => (seat === null ? forWatchers : due || (fresh.get(seat) ?? ''));
  }

  #takeDue(players: number): Seat[] {
    const due = this.#isDue ? [...this.#held] : [];
    if (this.#isDue) this.#held.clear();
    this.#isDue = false;
    if (this.#held.size > 0 && !this.#isWaiting) {
      this.#isWaiting = true;
      void this.sleep(players * WAIT_MS_PER_PLAYER).then(() => {
        this.#isWaiting = false;
        this.#isDue = true;
        this.onDue();
      });
    }
    return due;
  }
}

const scorerIn = (change: Change): Seat[] =>
  change.type === 'progress' && change.isOnlyScore ? [change.seat] : [];
