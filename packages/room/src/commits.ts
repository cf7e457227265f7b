import type { RoundChanges } from './round/lifecycle.ts';
import type { RoomState, StateChanges } from './state.ts';
import type { Checkpoint, LogRow, RoomCommit, StateRow, StoredState, Summary } from './stored.ts';

/** Loading a room replays its log, so the log is cut short by a checkpoint this often... */
const ENTRIES_PER_CHECKPOINT = 1000;
/** ...or less often on a large board, so that a checkpoint's cost per move stays the same. */
const CELLS_PER_ENTRY = 200;

/** Turns a room's changes into commits: mostly a row for its log, and now and then a checkpoint. */
export class CommitEncoder {
  /** The actions in the log. The next checkpoint moves them to their rounds' replays. */
  #loggedActions: RoundChanges['actions'];
  #logEntries: number;
  #storedRow: StateRow | null = null;

  /** `seq` is the number of the room's last commit, and `log` is what is in its log. */
  constructor(
    private readonly state: RoomState,
    private seq: number,
    log: LogRow,
  ) {
    const { replayId } = state.lifecycle.header;
    this.#loggedActions = log.actions.map((action) => ({ replayId, action }));
    this.#logEntries = log.actions.length + log.counts.length;
  }

  /** Null if there is nothing to store. */
  encode({ details, seats, lines, counts, round, hasHeartbeat }: StateChanges): RoomCommit | null {
    const entries = round.actions.length + counts.length + Number(hasHeartbeat);
    this.#loggedActions.push(...round.actions);
    this.#logEntries += entries;
    const needsCheckpoint = round.needsCheckpoint || this.#logEntries > this.#mostLogEntries();
    const mayHaveNewRow = details ?? seats ?? (round.needsCheckpoint || round.hasNewPlayer);
    const row = mayHaveNewRow ? this.#newStateRow() : undefined;
    if (!needsCheckpoint && !row && !lines && entries === 0) return null;

    const { id, services, timekeeper } = this.state;
    const actions = round.actions.map(({ action }) => action);
    const log: LogRow = { aliveAt: timekeeper.aliveAt, actions, counts };
    return {
      roomId: id,
      seq: ++this.seq,
      at: services.clock.date(),
      ...(needsCheckpoint ? this.#checkpoint(round) : entries > 0 && { log: JSON.stringify(log) }),
      ...(row && { state: row }),
      ...(details?.hasNewKeys && { keys: this.state.details.current.keys }),
      ...(lines && { addedLines: lines.added, droppedLines: lines.dropped.map(({ id }) => id) }),
      ...(seats && { renamed: seats.renamed }),
    };
  }

  #mostLogEntries(): number {
    return Math.max(ENTRIES_PER_CHECKPOINT, this.state.lifecycle.cellsFor() / CELLS_PER_ENTRY);
  }

  /** Finishing or discarding a round changes the phase, so both always come with a checkpoint. */
  #checkpoint({ finished, discarded }: RoundChanges): Partial<RoomCommit> {
    const { lifecycle, sessions, seats, timekeeper } = this.state;
    // A leaver may not have heard the last answers, and send those commands again.
    const holders = [...seats.all(), ...seats.former().filter(({ cause }) => cause === 'left')];
    const counts = sessions.save(new Set(holders.map(({ seat }) => seat)));
    const checkpoint: Checkpoint = { aliveAt: timekeeper.aliveAt, ...lifecycle.save(), counts };

    const logged = this.#loggedActions.filter(({ replayId }) => !discarded.includes(replayId));
    const archived = Array.from(new Set(logged.map(({ replayId }) => replayId)), (replayId) => {
      const own = logged.filter((entry) => entry.replayId === replayId);
      return { replayId, actions: JSON.stringify(own.map(({ action }) => action)) };
    });
    this.#loggedActions = [];
    this.#logEntries = 0;
    return { checkpoint: JSON.stringify(checkpoint), archived, finished, discarded };
  }

  /** Undefined if the store has this very row already. */
  #newStateRow(): StateRow | undefined {
    const { seats, lifecycle, capacity, isFull } = this.state;
    const { header, round, phase } = lifecycle;
    const details = this.state.details.current;
    const { title, locked } = details;
    const { minesAsked } = header;
    const cells = lifecycle.cellsFor();
    const state: StoredState = { details, seating: seats.save(), round: header, cells };
    const summary: Summary = {
      title,
      settings: round.settings,
      minesAsked,
      phase,
      capacity,
      locked,
    };
    const row = {
      json: JSON.stringify(state),
      summary: JSON.stringify(summary),
      online: seats.peoplePresent().length,
      listed: details.public && !locked && !isFull && header.origin.kind !== 'daily',
    };
    const stored = this.#storedRow;
    this.#storedRow = row;
    // `online` needn't be compared, since it follows from the seats in `json`.
    const isSame =
      stored?.json === row.json && stored.summary === row.summary && stored.listed === row.listed;
    return isSame ? undefined : row;
  }
}
