// What the main thread and the thread for large rooms may ask of each other.
import type { Settings } from '@sappers/model';
import type { Limits, Pointer } from '@sappers/protocol';
import type { ConnectionId, Flush, LoadedRoom, NewRoom, PackedLayout } from '@sappers/room';
import type { Received, RoomServices, Update, Visitor } from '@sappers/room';
import type { Plan, Question } from '@sappers/solver';
import type { CellClaim, CellLimits, CellQuota } from '../limits/cell-budget.ts';

/**
 * The thread has no clock of its own: each message to it carries the time. So a move counts from
 * when it reached the server, however busy that thread is.
 */
export interface TimedMessage {
  readonly now: number;
  readonly date: number;
  readonly message: unknown;
}

/**
 * A room starts a round in one step, so it is told beforehand what cells it may claim: with a visitor
 * or a command for that address, and with an alarm for all who are there, since one of them may pay.
 */
export interface SentQuotas {
  readonly byAddress: readonly (readonly [address: string, quota: CellQuota])[];
  /** How many of the thread's claims the main thread had counted when it sent this. */
  readonly claimsCounted: number;
}

export interface ThreadSettings {
  readonly limits: Limits;
  readonly cellLimits: CellLimits;
  readonly logLevel: string;
}

export interface ThreadCalls {
  /** False if the room is damaged. */
  open(source: NewRoom | LoadedRoom, settings: ThreadSettings): boolean;
  join(roomId: string, id: ConnectionId, visitor: Visitor, quotas: SentQuotas): void;
  receive(roomId: string, id: ConnectionId, received: Received, quotas: SentQuotas): void;
  point(roomId: string, id: ConnectionId, pointer: Pointer): void;
  disconnect(roomId: string, id: ConnectionId): void;
  forget(roomId: string, playerId: string): void;
  shutDown(roomId: string): void;
  close(roomId: string): void;
  flush(roomId: string, onlyAnswers: boolean): Omit<Flush, 'updates'> & { page: UpdatePage };
  nextPage(roomId: string): UpdatePage;
  /** How far `prepare` has come. */
  progress(jobId: number, share: number): void;
  /** The time of a `setAlarm` has come. */
  ring(roomId: string, alarmId: number, quotas: SentQuotas): void;
}

/** A large board for a thousand viewers is hundreds of megabytes, so it comes over in parts. */
export interface UpdatePage {
  readonly updates: Update[];
  readonly hasMore: boolean;
}

export interface MainCalls extends Pick<RoomServices, 'sleep'> {
  changed(roomId: string): void;
  spend(claim: CellClaim): void;
  setAlarm(roomId: string, alarmId: number, time: number): void;
  clearAlarm(alarmId: number): void;
  think(roomId: string, question: Question): Promise<Plan | null>;
  prepare(roomId: string, jobId: number, settings: Settings): Promise<PackedLayout>;
  cancel(jobId: number): void;
  moved(): void;
  refused(code: string): void;
  log(level: 'debug' | 'warn' | 'error', fields: object, message: string): void;
}
