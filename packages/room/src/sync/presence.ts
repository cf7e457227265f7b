import { isInAudience, type Audience, type Cell, type Seat, type Side } from '@sappers/model';
import type { ServerMessage } from '@sappers/protocol';
import type { RoomServices } from '../services.ts';

const INTERVAL_MS = 100;
const OFF_THE_BOARD = -1;

type PointersBySeat = Map<Seat, { readonly cell: Cell; readonly audience: Audience }>;

export type PresenceChanges = Readonly<Record<'cursors' | 'pings', PointersBySeat>>;

/** Gathers a room's cursors and pings, to send them every tenth of a second. Nothing is stored. */
export class Presence {
  /** For each cursor that is on the board, who has last been told of it. */
  readonly #cursorAudiences = new Map<Seat, Audience>();
  #gathered: PresenceChanges | null = null;
  #isWaiting = false;
  #isDue = false;

  /** `onDue` is called when `takeChanges` has something to give. */
  constructor(
    private readonly sleep: RoomServices['sleep'],
    private readonly onDue: () => void,
  ) {}

  moveCursor(seat: Seat, cell: Cell, audience: Audience): void {
    this.#cursorAudiences.set(seat, audience);
    this.#gather().cursors.set(seat, { cell, audience });
  }

  removeCursor(seat: Seat): void {
    const audience = this.#cursorAudiences.get(seat);
    this.#cursorAudiences.delete(seat);
    if (audience) this.#gather().cursors.set(seat, { cell: OFF_THE_BOARD, audience });
  }

  ping(seat: Seat, cell: Cell, audience: Audience): void {
    this.#gather().pings.set(seat, { cell, audience });
  }

  /** Null until something has been gathered for long enough. */
  takeChanges(): PresenceChanges | null {
    if (!this.#isDue) return null;
    const changes = this.#gathered;
    this.#gathered = null;
    this.#isDue = false;
    return changes;
  }

  #gather(): PresenceChanges {
    // The next wait doesn't depend on the flush, so a busy server still sends ten times a second.
    if (!this.#isWaiting) {
      this.#isWaiting = true;
      void this.sleep(INTERVAL_MS).then(() => {
        this.#isWaiting = false;
        this.#isDue = true;
        this.onDue();
      });
    }
    return (this.#gathered ??= { cursors: new Map(), pings: new Map() });
  }
}

/** The `pointers` message for one side. Empty if it may see none of them. */
export function encodePointers({ cursors, pings }: PresenceChanges, side: Side | null): string {
  const seen = (pointers: PointersBySeat): number[] =>
    [...pointers].flatMap(([seat, { cell, audience }]) =>
      isInAudience(side, audience) ? [seat, cell] : [],
    );
  const message: ServerMessage<'pointers'> = { cursors: seen(cursors), pings: seen(pings) };
  return message.cursors.length + message.pings.length > 0 ? JSON.stringify(message) : '';
}
