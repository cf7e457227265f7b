import type { ByeCode } from '@sappers/protocol';
import type { Connection } from '../connection.ts';
import type { RoomState } from '../room-state.ts';
import type { SeatRecord } from '../stored.ts';
import type { Throttle } from '../throttle.ts';

/** What a command works on. A handler checks first and changes after, so a refusal changes nothing. */
export interface Context {
  readonly room: RoomState;
  readonly sender: SeatRecord;
  readonly address: string;
  readonly throttle: Throttle;
  /** Closes the matching connections, once the command is stored. */
  readonly dismiss: (matches: (connection: Connection) => boolean, code: ByeCode) => void;
}

export function isHost({ room, sender }: Context): boolean {
  return room.seats.host(room.now()) === sender.seat;
}
