import type { Cell, Seat } from '@sappers/model';
import type {
  Area,
  Bye,
  ByeCode,
  Missed,
  Problem,
  Refusal,
  ServerMessageName,
} from '@sappers/protocol';
import type { Player } from '../stored.ts';

/** The runtime's name for one client's connection. It is never used twice. */
export type ConnectionId = string;

/** A message of any kind for one connection. After a `bye`, the runtime closes it and tells the room so. */
export interface Update {
  readonly to: ConnectionId;
  readonly name: ServerMessageName;
  readonly json: string;
}

/** Somebody who asks to join. */
export interface Visitor {
  readonly player: Player;
  readonly session: string;
  /** What counts as their address for a limit. */
  readonly address: string;
  readonly key: string;
  /** They asked only to watch, or the key was a watch key when the store was asked. */
  readonly watching: boolean;
  readonly bot: boolean;
  readonly lookahead?: boolean;
}

/** One client in a room, and what it has yet to be sent. */
export class Connection {
  /** How many updates it has been sent, or null until it has had its welcome. */
  seq: number | null = null;
  /** Set when there is an answer to send. */
  ack: number | null = null;
  readonly refused: Refusal[] = [];
  readonly problems: Problem[] = [];
  /** Set when it is to be closed after its next update. */
  bye: ByeCode | null = null;
  /** A watcher's commands change nothing, so their counter needn't outlive the connection. */
  watcherCount = 0;
  /** Events that wait to go out with later ones, as JSON joined by commas. */
  heldEvents = '';
  /** Where its player last moved or pointed. */
  focus: Cell | null = null;
  /** The part of the board whose look-ahead it has, if any. */
  area: Area | null = null;
  /** The focus that `area` was last checked against. */
  areaFocus: Cell | null = null;
  /** For its welcome: what happened while its player was away. */
  missed: Missed | undefined;

  /** `seat` is null for a watcher. */
  constructor(
    readonly id: ConnectionId,
    readonly visitor: Visitor,
    readonly seat: Seat | null,
    readonly joinedAt: number,
  ) {}
}

export interface ConnectionChanges {
  readonly hasNewWatcherCount: boolean;
  readonly turnedAway: { readonly id: ConnectionId; readonly code: ByeCode }[];
}

export class Connections {
  readonly #byId = new Map<ConnectionId, Connection>();
  readonly #turnedAway: ConnectionChanges['turnedAway'] = [];
  #watchers = 0;
  #watchersAtLastTake = 0;

  get watchers(): number {
    return this.#watchers;
  }

  get(id: ConnectionId): Connection | undefined {
    return this.#byId.get(id);
  }

  all(): Connection[] {
    return [...this.#byId.values()];
  }

  add(connection: Connection): void {
    this.#byId.set(connection.id, connection);
    if (connection.seat === null) this.#watchers++;
  }

  remove({ id, seat }: Connection): void {
    this.#byId.delete(id);
    if (seat === null) this.#watchers--;
  }

  turnAway(id: ConnectionId, code: ByeCode): void {
    this.#turnedAway.push({ id, code });
  }

  /** Says bye to the matching connections in the next flush. A final bye replaces a temporary one. */
  dismiss(matches: (connection: Connection) => boolean, code: ByeCode): void {
    for (const connection of this.#byId.values()) {
      if (matches(connection) && mayComeBack(connection)) connection.bye = code;
    }
  }

  /** What has changed since the last call. */
  takeChanges(): ConnectionChanges {
    const hasNewWatcherCount = this.#watchers !== this.#watchersAtLastTake;
    this.#watchersAtLastTake = this.#watchers;
    return { hasNewWatcherCount, turnedAway: this.#turnedAway.splice(0) };
  }
}

const BYE_MESSAGES: Record<ByeCode, string> = {
  'bad-handshake': 'The handshake needs a key in the query, and a token and a session in auth.',
  'wrong-protocol': 'This client and the server speak different versions. Reload or update it.',
  'unknown-room': 'There is no room at this link. It may have been replaced, or have expired.',
  'damaged-room': 'The stored copy of this room is damaged, so it cannot be opened.',
  'room-locked': 'The host has locked this room.',
  'room-full': 'This room is full.',
  'daily-private':
    "This is somebody's try at a daily board or a challenge, which nobody else can join or watch.",
  replaced: "A newer connection of the same session has taken this one's place.",
  removed: 'The host has removed you from this room.',
  left: 'You have left this room.',
  'room-closed': 'This room has been closed.',
  'too-many-connections': 'There are too many connections from your address.',
  'server-full': 'The server is full. Trying again shortly.',
  unavailable: 'The room is unavailable for a moment. Nothing is lost.',
};

const TEMPORARY: readonly ByeCode[] = ['too-many-connections', 'server-full', 'unavailable'];

export const mayComeBack = ({ bye }: Connection): boolean =>
  bye === null || TEMPORARY.includes(bye);

export function byeOf(code: ByeCode): Bye {
  return { code, message: BYE_MESSAGES[code], retry: TEMPORARY.includes(code) };
}
