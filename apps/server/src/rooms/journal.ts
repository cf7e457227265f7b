import { cellCount } from '@sappers/model';
import type { FinishedRound, Player, RoomCommit } from '../store/store.ts';
import type { RoomRound } from './room-round.ts';
import type { LogRow } from './stored.ts';

/** Loading a room replays its log, so the log is cut short by a checkpoint this often... */
const ENTRIES_PER_CHECKPOINT = 1000;
/** ...or less often on a large board, so that a checkpoint's cost per move stays the same. */
const CELLS_PER_ENTRY = 200;

/** What a room has done since its last commit, besides changing its state. */
export class Journal {
  readonly row: LogRow = { actions: [], counts: [] };
  /** Something has happened that the log can't express. */
  needsCheckpoint = false;
  /** Seats, details or the round's header may have changed. */
  touched = false;
  newKeys: RoomCommit['keys'];
  readonly renamed: Player[] = [];
  readonly archived: { replayId: string; actions: string }[] = [];
  readonly finished: FinishedRound[] = [];
  readonly discarded: string[] = [];

  /** `logged` is the number of entries that are already in the log. */
  constructor(private readonly logged: number) {}

  get entries(): number {
    return this.row.actions.length + this.row.counts.length;
  }

  /** Moves the round's latest actions to its replay. The log then no longer needs them. */
  archive(round: RoomRound): void {
    this.needsCheckpoint = true;
    if (round.actions.length === 0) return;
    this.archived.push({ replayId: round.header.replayId, actions: JSON.stringify(round.actions) });
    round.actions = [];
  }

  isCheckpointDue({ game }: RoomRound): boolean {
    const cells = cellCount(game.settings) * game.boards.length;
    const most = Math.max(ENTRIES_PER_CHECKPOINT, cells / CELLS_PER_ENTRY);
    return this.needsCheckpoint || this.logged + this.entries > most;
  }

  /** The journal for the commit after this one. */
  next(): Journal {
    return new Journal(this.needsCheckpoint ? 0 : this.logged + this.entries);
  }
}
