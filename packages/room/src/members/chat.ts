import type { Line } from '@sappers/protocol';
import type { Clock } from '../services.ts';
import type { Player } from '../stored.ts';

const MESSAGES_KEPT = 100;
/** Notices are counted apart, so that a run of mines can't push the conversation out. */
const NOTICES_KEPT = 30;

export interface LineChanges {
  readonly added: Line[];
  readonly dropped: number[];
}

/** A room's recent messages, and the notices among them. */
export class Chat {
  #lines: Line[];
  #lastId: number;
  #changes: LineChanges = { added: [], dropped: [] };

  constructor(
    lines: readonly Line[],
    private readonly clock: Clock,
  ) {
    this.#lines = [...lines];
    this.#lastId = lines.at(-1)?.id ?? 0;
  }

  get lines(): Line[] {
    return this.#lines;
  }

  /** `about` is who wrote the message, or whom the notice is about. */
  add(kind: Line['kind'], about: Player, text = ''): void {
    const { id: player, name } = about;
    const line = { id: ++this.#lastId, at: this.clock.now(), kind, player, name, text };
    this.#lines.push(line);
    this.#changes.added.push(line);

    const isMessage = kind === 'chat';
    const alike = this.#lines.filter((other) => (other.kind === 'chat') === isMessage);
    if (alike.length > (isMessage ? MESSAGES_KEPT : NOTICES_KEPT)) this.#drop(alike.slice(0, 1));
  }

  /** Says whether the player had any lines. */
  forget(playerId: string): boolean {
    const theirs = this.#lines.filter(({ player }) => player === playerId);
    this.#drop(theirs);
    return theirs.length > 0;
  }

  /** What has changed since the last call, if anything. */
  takeChanges(): LineChanges | null {
    const changes = this.#changes;
    if (changes.added.length + changes.dropped.length === 0) return null;
    this.#changes = { added: [], dropped: [] };
    return changes;
  }

  #drop(lines: Line[]): void {
    this.#lines = this.#lines.filter((line) => !lines.includes(line));
    this.#changes.dropped.push(...lines.map(({ id }) => id));
  }
}
