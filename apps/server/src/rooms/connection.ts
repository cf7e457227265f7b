import type { Seat } from '@sappers/model';
import type { ByeCode, Refusal } from '@sappers/protocol';
import type { Link, Visitor } from './link.ts';

/** One client in a room, and what it is still owed. */
export class Connection {
  /** How many updates it has been sent, or null until it has had its snapshot. */
  updates: number | null = null;
  /** Set when there is an answer to send. */
  ack: number | null = null;
  refused: Refusal[] = [];
  /** Set when it is to be closed after its next update. */
  bye: ByeCode | null = null;
  /** A watcher's commands change nothing, so their counter needn't outlive the connection. */
  watcherCount = 0;

  constructor(
    readonly link: Link,
    readonly visitor: Visitor,
    /** Null for a watcher. */
    readonly seat: Seat | null,
  ) {}

  /** Its next update, around events that are already JSON. Null if there is nothing to say. */
  takeUpdate(events: string): string | null {
    if (events === '' && this.ack === null) return null;
    const seq = (this.updates ?? 0) + 1;
    const ack = this.ack === null ? '' : `"ack":${this.ack},`;
    const refused = this.refused.length > 0 ? `"refused":${JSON.stringify(this.refused)},` : '';
    this.#settle(seq);
    return `{"seq":${seq},${ack}${refused}"events":[${events}]}`;
  }

  welcomed(): void {
    this.#settle(0);
  }

  #settle(updates: number): void {
    this.updates = updates;
    this.ack = null;
    if (this.refused.length > 0) this.refused = [];
  }
}
