import type { Team } from '@sappers/model';
import type { Line } from '@sappers/protocol';
import type { Clock } from '../services.ts';
import type { Player, SeatRecord, StoredLine } from '../stored.ts';

/** Notices are counted apart, so that a run of mines can't push the conversation out. */
const MOST_KEPT = { chat: 100, notice: 30, muted: 1000 };

const groupOf = ({ kind }: StoredLine): keyof typeof MOST_KEPT =>
  kind === 'chat' || kind === 'muted' ? kind : 'notice';

export const isShown = (line: StoredLine): line is Line => line.kind !== 'muted';

/** A team's line is for those who were in that team when it was written. A watcher has no record. */
export function isHeardBy(line: StoredLine, record: SeatRecord | undefined): line is Line {
  const isInTeam = line.team === record?.team && line.id > (record?.teamSince ?? 0);
  return isShown(line) && (line.team === undefined || isInTeam);
}

export interface LineChanges {
  readonly added: StoredLine[];
  readonly dropped: StoredLine[];
}

/** A room's recent messages, and the notices among them. */
export class Chat {
  #lines: StoredLine[];
  #lastId: number;
  #changes: LineChanges = { added: [], dropped: [] };

  /** Ids go on from `usedId`, even if the last lines have been deleted. */
  constructor(
    lines: readonly StoredLine[],
    private readonly clock: Clock,
    usedId = 0,
  ) {
    this.#lines = [...lines];
    this.#lastId = Math.max(lines.at(-1)?.id ?? 0, usedId);
  }

  get lastId(): number {
    return this.#lastId;
  }

  linesFor(record: SeatRecord | undefined): Line[] {
    return this.#lines.filter((line) => isHeardBy(line, record));
  }

  /** `about` is who wrote the message, or whom the notice is about. */
  add(kind: StoredLine['kind'], about: Player, text = '', team?: Team): void {
    const { id: player, name } = about;
    // A line is never dated before the one above it, even if the clock has been set back.
    const at = Math.max(this.clock.date(), this.#lines.at(-1)?.at ?? 0);
    const line = { id: ++this.#lastId, at, kind, player, name, text, ...(team && { team }) };
    this.#lines.push(line);
    this.#changes.added.push(line);

    const alike = this.#lines.filter(
      (other) => groupOf(other) === groupOf(line) && other.team === team,
    );
    if (alike.length > MOST_KEPT[groupOf(line)]) this.#drop(alike.slice(0, 1));
  }

  /** The name that a player had when they were last muted. */
  nameWhenMuted(playerId: string): string | undefined {
    return this.#lines.findLast(({ kind, player }) => kind === 'muted' && player === playerId)
      ?.name;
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

  #drop(lines: StoredLine[]): void {
    this.#lines = this.#lines.filter((line) => !lines.includes(line));
    this.#changes.dropped.push(...lines);
  }
}
