import type { Line, PlayerRecord } from '@sappers/protocol';

export interface Player {
  readonly id: string;
  readonly name: string;
}

/** A retired key is a play key that the host has replaced. Only seated players may still use it. */
export type KeyRole = 'play' | 'watch' | 'retired';

export interface KeyMatch {
  readonly roomId: string;
  readonly role: KeyRole;
  /** People who are in the room now. */
  readonly online: number;
  /** JSON. */
  readonly summary: string;
}

export interface ListedRoom extends Pick<KeyMatch, 'online' | 'summary'> {
  readonly key: string;
}

/** A room as its server's operator sees it. */
export interface RoomOverview extends ListedRoom {
  readonly id: string;
  readonly visitedAt: number;
  /** The address of the node that holds it. Null if none does, or there is only one. */
  readonly node: string | null;
}

/** All that changed in a room since its last commit. Strings are JSON, unless they are ids. */
export interface RoomCommit {
  readonly roomId: string;
  /** One more than the last commit's. The first, 1, creates the room. */
  readonly seq: number;
  readonly at: number;
  /** What happened since the last commit. Absent when there is a checkpoint instead. */
  readonly log?: string;
  /** The round and the sessions as they stand. It replaces all earlier log rows. */
  readonly checkpoint?: string;
  /** Seats, settings and score, written whole whenever they change. */
  readonly state?: StateRow;
  /** New keys. The play key before them is retired, and the watch key deleted. */
  readonly keys?: { readonly play: string; readonly watch: string };
  readonly addedLines?: readonly Line[];
  readonly droppedLines?: readonly number[];
  readonly renamed?: readonly Player[];
  /** Actions that move out of the log, into their round's replay. */
  readonly archived?: readonly { readonly replayId: string; readonly actions: string }[];
  readonly finished?: readonly FinishedRound[];
  /** Replay ids of rounds that were given up, and will have no replay. */
  readonly discarded?: readonly string[];
}

export interface StateRow {
  readonly json: string;
  readonly summary: string;
  readonly online: number;
  /** Whether the room belongs in the public list. */
  readonly listed: boolean;
}

export interface FinishedRound {
  readonly replayId: string;
  /** The replay without its actions. */
  readonly json: string;
  readonly records: readonly NewRecord[];
}

export interface NewRecord {
  readonly playerId: string;
  readonly record: PlayerRecord;
  /** What it competes in for a personal best, if it may. */
  readonly category: string | null;
  /** The day, for a daily board. */
  readonly day: string | null;
}

export interface StoredRoom {
  readonly seq: number;
  readonly state: string;
  readonly checkpoint: string;
  /** The rows after the checkpoint, in order. */
  readonly log: readonly string[];
  readonly lines: readonly Line[];
}

/** Some of a replay's actions: a JSON list, and the number of the commit that stored it. */
export interface ActionList {
  readonly seq: number;
  readonly json: string;
}

/** Strings are records as JSON. */
export interface StoredProfile {
  readonly rounds: number;
  readonly wins: number;
  readonly recent: readonly string[];
  /** The fastest of each category. Of equal times, the earlier round. */
  readonly bests: readonly string[];
  /** The newest day first. */
  readonly dailies: readonly { readonly day: string; readonly json: string }[];
}

export type Swept = Record<'rooms' | 'replays' | 'players', number>;

/** A visit is noted at most this often, which spares most reads a write. */
export const VISIT_STEP_MS = 24 * 60 * 60 * 1000;

/** Everything that outlives the process. What has resolved survives a power cut. */
export interface Store {
  /** The player behind this token, who is `newcomer` if there was none. */
  identify(tokenHash: string, newcomer: Player, now: number): Promise<Player>;
  findPlayer(tokenHash: string): Promise<Player | null>;
  /** Those of these players who still exist. */
  findPlayers(ids: readonly string[]): Promise<Player[]>;
  /** Takes their chat lines and records with them. */
  deletePlayer(id: string): Promise<void>;
  loadProfile(playerId: string, recentCount: number): Promise<StoredProfile>;

  findKey(key: string): Promise<KeyMatch | null>;
  findPlayKey(roomId: string): Promise<string | null>;
  /** The fullest first. */
  listPublicRooms(most: number): Promise<ListedRoom[]>;
  /** With `occupied`, those that have somebody in them, the fullest first. Else the latest first. */
  listRooms(occupied: boolean, most: number): Promise<RoomOverview[]>;
  /** Takes the room for this node, until it is released. `elsewhere` if another node holds it. */
  loadRoom(id: string): Promise<StoredRoom | 'elsewhere' | null>;
  /** All of it or none. Rejects if `seq` is not the room's next, or the room is not this node's. */
  commit(commit: RoomCommit): Promise<void>;
  /** The room has left this node's memory, so nobody is in it. */
  releaseRoom(id: string): void;
  /** False from the moment that other nodes may take this node's rooms. */
  holdsLease(): boolean;
  /** Its finished rounds stay. Says whether there was such a room. */
  deleteRoom(id: string): Promise<boolean>;
  /** Deletes up to `most` of each kind that were last visited before a time, and older dailies. */
  deleteUnvisited(before: number, most: number): Promise<Swept>;

  /** The replay without its actions, as JSON. Also counts as a visit. */
  loadReplay(id: string, now: number): Promise<string | null>;
  /** The next lists after `seq`, in order. Reading them all at once could hold up commits. */
  loadActions(replayId: string, seq: number, most: number): Promise<ActionList[]>;
  findDaily(day: string): Promise<string | null>;
  /** Keeps the first layout that is offered for a day, and gives that one back. */
  offerDaily(day: string, layout: string): Promise<string>;

  /** Rejects unless a commit could be stored now. */
  ping(): Promise<void>;
  close(): Promise<void>;
}
