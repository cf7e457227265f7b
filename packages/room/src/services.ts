import type { BoardSize, Cell, Minefield, Random, Settings } from '@sappers/model';
import type { Explanation, Limits } from '@sappers/protocol';
import type { Plan, Question } from '@sappers/solver';
import type { PackedLayout } from './stored.ts';

export interface Clock {
  /** Steady time, for every duration. It never steps, but another process may count from elsewhere. */
  now(): number;
  /** The wall clock, which may step either way. It only dates things. */
  date(): number;
  /** Calls back once `time` has come. Returns a function that cancels the call. */
  at(time: number, callback: () => void): () => void;
}

/** Gives raw DEFLATE in base 64. */
export type Compress = (bytes: Uint8Array) => string;

export interface BoardJob {
  /** Called with the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
  readonly signal?: AbortSignal;
}

/** Where mines come from. */
export interface BoardMaker {
  /** A whole layout, made before the round begins. If this rejects, the room asks again. */
  prepare(settings: Settings, job: BoardJob): Promise<PackedLayout>;
  /** Mines around a first reveal that has just been made. */
  layAround(size: BoardSize, first: Cell): Minefield;
}

/** Counts what happens, for the operator's metrics. */
export interface Meter {
  moved(): void;
  refused(code: string): void;
}

export interface Log {
  readonly level: string;
  debug(fields: object, message: string): void;
  warn(fields: object, message: string): void;
}

/** All that a room needs of the outside world, and that rooms can share. */
export interface RoomServices {
  readonly limits: Limits;
  readonly clock: Clock;
  /** For short waits that decide nothing in a round, such as the one between cursor messages. */
  readonly sleep: (ms: number) => Promise<void>;
  /** For keys, ids and the bots' choices. */
  readonly random: Random;
  readonly compress: Compress;
  readonly boards: BoardMaker;
  /** Works out a bot's move when that may take long. */
  readonly think: (question: Question) => Promise<Plan | null>;
  readonly log: Log;
  readonly meter?: Meter;
}

/** Its explanation names the limit. */
export interface CellRefusal extends Explanation {
  readonly code: 'slow-down' | 'server-full';
}

/** The program that runs one room: it stores the room's commits, and delivers its updates. */
export interface RoomRuntime {
  /** There is something to flush. The room may be in the middle of a call, so flush later. */
  changed(): void;
  /** Asks for a new round's cells on behalf of an address. Null if they are granted. */
  claimCells(address: string, cells: number): CellRefusal | null;
  /** A room whose round needs more cells than this shuts down, to be loaded somewhere else. */
  readonly mostCells: number;
}
