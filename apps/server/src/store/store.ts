import type { RoomCommit } from '@sappers/room';
import type { Queries } from './queries/index.ts';
import type { StoredRoom } from './queries/rooms.ts';

/** Everything that outlives the process. What has resolved survives a power cut. */
export interface Store {
  readonly queries: Queries;
  /** Takes the room for this node, until it is released. `elsewhere` if another node holds it. */
  loadRoom(id: string): Promise<StoredRoom | 'elsewhere' | null>;
  /** All of it or none. Rejects if `seq` is not the room's next, or the room is not this node's. */
  commit(commit: RoomCommit): Promise<void>;
  /** The room has left this node's memory, so nobody is in it. */
  releaseRoom(id: string): void;
  /** False from the moment that other nodes may take this node's rooms. */
  holdsLease(): boolean;
  /** Rejects unless a commit could be stored now. */
  ping(): Promise<void>;
  close(): Promise<void>;
}
