import type { Cell, Seat } from '@sappers/model';
import { applyEvent, type CellsListener, type RoomView } from '@sappers/protocol';
import type { RoomClient } from '@sappers/sdk';

type Source = Pick<RoomClient, 'on' | 'view' | 'status' | 'cursors' | 'now'>;

/** A room as it was `delayMs` ago: a copy of the client's view, which gets each event that late. */
export class DelayedRoom {
  /** Null until there is something that may be shown. */
  view: RoomView | null = null;
  cursors: ReadonlyMap<Seat, Cell> = new Map();
  /** The server's time when the first view is due, once the client has one. */
  opensAt: number | null = null;
  #isOnline = false;

  constructor(
    private readonly client: Source,
    private readonly delayMs: number,
    onCells: CellsListener,
  ) {
    client.on('change', () => this.#followConnection());
    client.on('events', (events) => {
      this.#later(() => {
        for (const event of events) this.view &&= applyEvent(this.view, event, onCells);
      });
    });
    client.on('cursors', () => {
      const { cursors } = client;
      this.#later(() => (this.cursors = cursors));
    });
  }

  /** The server's time at the moment that is shown. */
  now(): number {
    return this.client.now() - this.delayMs;
  }

  /** Each connection begins with a snapshot, which comes with no events. */
  #followConnection(): void {
    const { status, view } = this.client;
    const wasOnline = this.#isOnline;
    this.#isOnline = status.state === 'online';
    if (wasOnline || !this.#isOnline || !view) return;
    // Boards are changed in place, so the client's can't be shared.
    const snapshot = structuredClone(view);
    // A lobby gives nothing away, and people are waiting for its code.
    if (this.opensAt === null && view.round.phase === 'lobby') this.view = snapshot;
    this.opensAt ??= this.client.now() + this.delayMs;
    this.#later(() => (this.view = snapshot));
  }

  #later(step: () => void): void {
    if (this.delayMs === 0) step();
    else setTimeout(step, this.delayMs);
  }
}
